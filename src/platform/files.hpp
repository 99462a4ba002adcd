#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include <tl/expected.hpp>

#include "base/task.hpp"

namespace clew {

inline constexpr std::size_t maxFileSize = std::size_t{512} << 20U;

struct FileError {
    /// `std::errc::file_too_large` past a size limit.
    std::error_code code;
    /// Printable, and without the file's name: "cannot write: No space left on device".
    std::string message;

    /// The message without its "cannot write".
    std::string_view reason() const { return std::string_view(message).substr(message.find(": ") + 2); }
};

/// What messages call a file: its path made printable, or "<stdin>" for "-". A page's paths mean nothing to
/// its user, so there it is the file's place in My levels, or else its name.
std::string nameOfFile(const std::filesystem::path& path);

/// Judges a file by its first few kilobytes.
using WorthReading = bool (*)(std::string_view beginning);

/// Reads a whole file, or standard input for "-". Of one that is not `worthReading`, only the beginning.
/// Waiting on a pipe can be called off.
Task<tl::expected<std::string, FileError>> readingFile(std::filesystem::path path,
                                                       std::size_t limit = maxFileSize,
                                                       WorthReading worthReading = nullptr);

inline tl::expected<std::string, FileError> readFile(const std::filesystem::path& path,
                                                     std::size_t limit = maxFileSize,
                                                     WorthReading worthReading = nullptr) {
    return readingFile(path, limit, worthReading).finish();
}

/// A file's first few kilobytes, or more; nothing if it cannot be read.
inline std::string beginningOf(const std::filesystem::path& file) {
    return readFile(file, maxFileSize, [](std::string_view) { return false; }).value_or("");
}

using Written = tl::expected<void, FileError>;

/// Writes a regular file whole or not at all. Its links, owner, group and permissions are kept.
Written writeFile(const std::filesystem::path& path, std::string_view bytes);
/// These two take a file or a folder, and change nothing where they fail. Only an empty folder is removed.
std::error_code renameFile(const std::filesystem::path& from, const std::filesystem::path& to);
void removeFile(const std::filesystem::path& path);

/// The same as `writeFile`, but a device, a pipe or the likes of /dev/stdout is written to as a stream.
Written writeOutput(const std::filesystem::path& path, std::string_view bytes);

/// Whether a path leads to one of the program's own open streams, as /dev/stdout does.
bool isOpenStream(const std::filesystem::path& path);

enum class Stream { Output = 1, Errors = 2 };

Written writeTo(Stream stream, std::string_view bytes);
/// Whether it is a terminal that understands escape codes.
bool isTerminal(Stream stream);
/// Makes a closed pipe or a file size limit fail the write, instead of killing the program.
void surviveFailedWrites();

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

/// An exclusive lock between copies of the game. The system lets go of it however a copy ends.
class FileLock {
public:
    enum class IfTaken { Wait, GiveUp };

    /// Makes the file, and the folders above it, if they are missing.
    FileLock(const std::filesystem::path& file, IfTaken ifTaken);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool isHeld() const { return held_; }

private:
    int descriptor_ = -1;
    bool held_ = false;
};

}  // namespace clew
