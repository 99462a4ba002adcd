#pragma once

namespace clew {

class Context;

/// A browser may clear its storage. Once the player has progress to lose, this asks it not to. If it refuses,
/// the next menu says how to keep that safe, once.
void adviseOnStorage(Context& context);

}  // namespace clew
