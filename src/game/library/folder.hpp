#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "base/task.hpp"
#include "platform/files.hpp"

namespace clew {

/// False for what is missing or cannot be looked at.
bool isFolder(const std::filesystem::path& path);
/// Whether anything has that name, even a link to nowhere.
bool isTaken(const std::filesystem::path& path);
/// Such a file counts as a level whatever it holds.
bool isNamedAsLevel(const std::filesystem::path& file);
/// No listing has such a file or folder.
bool isHidden(const std::filesystem::path& name);
/// Orders names as people do: 2 before 10, and without regard to case.
bool naturalLess(std::string_view left, std::string_view right);
/// A file's or folder's name without the number that gives its place: "2-fog.maze" gives "fog.maze".
std::string withoutNumber(const std::filesystem::path& path);

/// The path itself if nothing is there, or else one with a number after its name.
std::filesystem::path freePath(const std::filesystem::path& wanted);
/// `top / inner`, through folders that may have been numbered afresh since `inner` was noted.
std::filesystem::path throughRenumbered(const std::filesystem::path& top, const std::filesystem::path& inner);
/// "fog.maze: cannot read: Permission denied."
std::string sentenceAbout(const std::filesystem::path& file, const FileError& error);
/// The same as `writeFile`, but it makes the folders above the file.
Written writeInFolder(const std::filesystem::path& file, std::string_view bytes);

/// What a folder holds, each list in natural order and without hidden entries.
struct FolderContents {
    /// The files that may be levels: all but the likes of README.md, LICENSE, pictures and backups.
    std::vector<std::filesystem::path> levels;
    std::vector<std::filesystem::path> folders;
    /// Each can be opened as a maze, but they are no part of a pack.
    std::vector<std::filesystem::path> pictures;
    std::vector<std::filesystem::path> others;

    std::vector<std::filesystem::path> allFiles() const;
};

tl::expected<FolderContents, FileError> listFolder(const std::filesystem::path& folder);

/// A folder with what it holds, if it can be listed. One that is missing is empty.
struct LevelFolder {
    std::filesystem::path path;
    FolderContents files;
    std::optional<FileError> failure;
};

/// The one walk that decides which files a folder holds: to any depth, each folder before those in it. It
/// follows links, and enters no folder twice.
Task<std::vector<LevelFolder>> findingLevels(std::filesystem::path folder);

}  // namespace clew
