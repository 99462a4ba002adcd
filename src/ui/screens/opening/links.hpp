#pragma once

#include <string>
#include <string_view>

#include "game/library/level_source.hpp"
#include "notation/link.hpp"

namespace clew {

class Context;

void openLink(Context& context, std::string_view address);

/// A link from its `#` on that carries the level. Empty where that would be too long, or where there is no
/// browser to show it.
std::string addressWith(const Context& context, const Level& level, Link link);
/// The address of a level in play.
std::string addressOf(Context& context, const LevelSource& source, const Level& level);

}  // namespace clew
