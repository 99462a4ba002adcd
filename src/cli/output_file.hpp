#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "cli/console.hpp"

namespace clew::cli {

/// Whether a file's bytes are just as the command once wrote them.
using IsOwnWork = std::function<bool(std::string_view)>;

/// Whether `output` is a file with something in it. One behind /dev/stdout or the like is only added to.
bool wouldBeReplaced(const std::filesystem::path& output);
/// By any name. `input` may be "-".
bool isSameFile(const std::filesystem::path& input, const std::filesystem::path& output);
/// Says what replacing the file would lose, and returns false.
bool refuseToReplace(const std::string& output, std::string_view loss, Console& console);

/// Delivers the bytes, unless that would replace anything but the command's own work.
bool deliverSafely(const std::string& output, std::string_view bytes, const IsOwnWork& isOwnWork,
                   Console& console);

/// Whether the text is a level as `convert --digits` writes it.
bool isOwnDigits(std::string_view text);

/// An SVG or HTML text with a last line by which any later change to it shows.
std::string sealed(std::string_view markup);
bool isSealed(std::string_view text);

}  // namespace clew::cli
