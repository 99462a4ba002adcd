#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "platform/files.hpp"

namespace clew {

/// False for what is missing or cannot be looked at.
bool isFolder(const std::filesystem::path& path);

/// Such a file counts as a level whatever it holds.
bool isNamedAsLevel(const std::filesystem::path& file);

/// Orders names as people do: 2 before 10, and without regard to case.
bool naturalLess(std::string_view left, std::string_view right);

/// What a folder holds, each list in natural order and without hidden entries.
struct Listing {
    /// The files that may be levels: all but the likes of README.md, LICENSE, pictures and backups.
    std::vector<std::filesystem::path> levels;
    std::vector<std::filesystem::path> folders;
    /// Each can be opened as a maze, but they are no part of a pack.
    std::vector<std::filesystem::path> pictures;
};

tl::expected<Listing, FileError> listFolder(const std::filesystem::path& folder);

/// A folder with its levels, if it has any and can be listed.
struct LevelFolder {
    std::filesystem::path path;
    std::vector<std::filesystem::path> levels;
    std::optional<FileError> failure;
};

/// The one walk that decides which files a folder holds: to any depth, each folder before those in it. It
/// follows links, and enters no folder twice.
Task<std::vector<LevelFolder>> findingLevels(std::filesystem::path folder);

}  // namespace clew
