#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "game/library/level_source.hpp"
#include "maze/level.hpp"

namespace clew {

/// The file behind a level in the editor, and the rules for what a save may replace.
class LevelFile {
public:
    /// What saving to some path would write over.
    enum class Risk {
        None,
        /// These three need the author's consent.
        AnotherFile,
        ChangedOnDisk,
        /// Options such as --exit changed the level as it was read.
        ReadWithOptions,
        /// These two are never overwritten.
        Bundled,
        OtherDialect
    };

    LevelFile(std::filesystem::path bundledLevels, const LevelSource& source)
        : bundledLevels_(std::move(bundledLevels)),
          source_{.file = source.file, .options = source.options, .stamp = source.stamp} {}

    const std::filesystem::path& path() const { return source_.file; }
    Risk riskOf(const std::filesystem::path& target) const;
    /// How to read it again, and how it was when it was last read or saved here.
    const LevelSource& source() const { return source_; }
    void noteReread(std::optional<FileStamp> stamp) { source_.stamp = stamp; }
    /// Writes whatever the risk, and makes `target` this level's file.
    tl::expected<void, std::string> save(const Level& level, const std::filesystem::path& target);

private:
    std::filesystem::path bundledLevels_;
    LevelSource source_;
};

/// A title as a safe file name, without an extension: "../My Maze?" gives "my-maze".
std::string fileNameFor(std::string_view title);

}  // namespace clew
