#pragma once

#include <filesystem>
#include <string_view>

#include "formats/link.hpp"
#include "maze/level.hpp"

namespace clew {

class Context;

/// Copies a link to the level. The desktop game has no address, so it copies the level's text.
void share(Context& context, const Level& level, Link::Kind kind = Link::Kind::Level,
           const std::string& run = {});

/// Offers a folder as one text: as a file, or on the clipboard. `name`, if given, replaces its own.
void sharePack(Context& context, const std::filesystem::path& folder, std::string name);

void openLink(Context& context, std::string_view address);

/// Puts text on the clipboard, and tells the user the `news`.
void copyText(Context& context, const std::string& text, std::string news);

}  // namespace clew
