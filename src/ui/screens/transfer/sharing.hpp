#pragma once

#include <filesystem>
#include <string_view>

#include "game/library/level_source.hpp"
#include "maze/level.hpp"
#include "notation/link.hpp"

namespace clew {

class Context;

/// Copies a link to the level. The desktop game has no address, so it copies the level's text.
void share(Context& context, const Level& level, Link link = {Link::Kind::Level});

/// The same for a level in play. A daily puzzle goes as itself, so that it counts for the friend too.
void share(Context& context, const LevelSource& source, const Level& level);
/// Offers a folder as one text: as a file, or on the clipboard. `name`, if given, replaces its own.
void sharePack(Context& context, const std::filesystem::path& folder, std::string name);

}  // namespace clew
