#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "game/storage/file_stamp.hpp"
#include "maze/level.hpp"

namespace clew {

/// The file behind a level in the editor, and the rules for what a save may replace.
class LevelFile {
public:
    /// What saving to some path would write over.
    enum class Risk {
        None,
        /// These two need the author's consent.
        AnotherFile,
        ChangedOnDisk,
        /// These two are never overwritten.
        Bundled,
        OtherDialect
    };

    /// `path` is empty for a level that is in no file. `stamp` is from before it was read.
    LevelFile(std::filesystem::path bundledLevels, std::filesystem::path path, std::optional<FileStamp> stamp)
        : bundledLevels_(std::move(bundledLevels)), path_(std::move(path)), stamp_(stamp) {}

    const std::filesystem::path& path() const { return path_; }
    Risk riskOf(const std::filesystem::path& target) const;
    /// Writes whatever the risk, and makes `target` this level's file.
    tl::expected<void, std::string> save(const Level& level, const std::filesystem::path& target);

private:
    std::filesystem::path bundledLevels_;
    std::filesystem::path path_;
    std::optional<FileStamp> stamp_;
};

/// A title as a safe file name, without an extension: "../My Maze?" gives "my-maze".
std::string fileNameFor(std::string_view title);

}  // namespace clew
