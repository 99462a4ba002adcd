#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "classroom/hand_ins.hpp"
#include "classroom/roster.hpp"

namespace clew {

/// The answers in a folder at any depth, or in a zip file, or else the one file.
HandIns handInsAt(const std::filesystem::path& path);

/// Whose the mazes in a folder are. It fails where the folder's roster cannot be read.
tl::expected<ClassList, std::string> classAt(const std::filesystem::path& folder,
                                             std::span<const std::filesystem::path> mazes);

}  // namespace clew
