#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <tl/expected.hpp>

namespace clew {

inline constexpr std::size_t maxFileSize = std::size_t{512} << 20U;

struct FileError {
    /// `std::errc::file_too_large` past a size limit.
    std::error_code code;
    /// Printable, and without the file's name: "cannot write: No space left on device".
    std::string message;
};

/// What messages call a file: its path made printable, or "<stdin>" for "-".
std::string nameOfFile(const std::filesystem::path& path);

/// Judges a file by its first few kilobytes.
using WorthReading = bool (*)(std::string_view beginning);

/// Reads a whole file, or standard input for "-". Of one that is not `worthReading`, only the beginning.
tl::expected<std::string, FileError> readFile(const std::filesystem::path& path,
                                              std::size_t limit = maxFileSize,
                                              WorthReading worthReading = nullptr);

/// Writes a file whole or not at all. Symbolic links are followed and permissions kept. A device or a pipe
/// is written to, never replaced.
tl::expected<void, FileError> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Writes to an open file descriptor until all is written or it fails.
tl::expected<void, FileError> writeAll(int descriptor, std::string_view bytes);

}  // namespace clew
