#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace clew {

/// Changes whenever a file is written or replaced.
struct FileStamp {
    std::uint64_t inode;
    std::int64_t size;
    std::int64_t seconds;
    std::int64_t nanoseconds;

    /// Empty for what is missing or no regular file.
    static std::optional<FileStamp> of(const std::filesystem::path& file);

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

}  // namespace clew
