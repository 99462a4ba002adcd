#include "platform/files.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "base/text.hpp"
#include "platform/desktop/descriptor.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t blockSize = std::size_t{64} << 10U;

constexpr std::size_t blocksPerSlice = 64;
constexpr int millisecondsPerSlice = 5;

tl::unexpected<FileError> pastLimit(std::size_t limit) {
    const std::string size =
        limit >= 1U << 20U ? fmt::format("{} MB", limit >> 20U) : fmt::format("{} bytes", limit);
    return tl::unexpected(FileError{std::make_error_code(std::errc::file_too_large),
                                    fmt::format("the file is larger than the limit of {}", size)});
}

/// Asks for large pages too, as taking small ones a fault at a time is most of what reading a file costs.
void makeRoom(std::string& bytes, std::size_t size) {
    bytes.reserve(size);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    void* first = bytes.data();
    if (std::align(largePage, largePage, first, size) != nullptr) ::madvise(first, size, MADV_HUGEPAGE);
#endif
}

/// Whether a read would return at once. A pipe that has had no writer yet is not ready.
bool awaitInput(const Descriptor& file) {
    pollfd wanted{file.number(), POLLIN, 0};
    return ::poll(&wanted, 1, millisecondsPerSlice) > 0;
}

}  // namespace

std::string nameOfFile(const fs::path& path) {
    return path == "-" ? "<stdin>" : printable(path.string());
}

Task<tl::expected<std::string, FileError>> readingFile(fs::path path, std::size_t limit,
                                                       WorthReading worthReading) {
    const Descriptor file(path == "-" ? ::dup(STDIN_FILENO)
                                      : ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) co_return cannot("read");
    const std::size_t expected = S_ISREG(status.st_mode) ? status.st_size : 0;
    if (expected > limit) co_return pastLimit(limit);

    std::string bytes;
    std::string block(expected > 0 ? std::min(expected, blockSize) : blockSize, '\0');
    for (std::size_t blocks = 1;; ++blocks) {
        while (expected == 0 && !awaitInput(file)) co_yield Progress{};
        if (blocks % blocksPerSlice == 0) co_yield Progress{};
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) break;
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
        if (count < 0) co_return cannot("read");
        if (bytes.size() + count > limit) co_return pastLimit(limit);

        const bool wasShort = bytes.size() < blockSize;
        // A stream's size is unknown. Room costs nothing until it is used, and moving to more does.
        if (!wasShort && bytes.size() + count > bytes.capacity()) {
            makeRoom(bytes, expected > bytes.size() ? expected : std::min(8 * bytes.size(), limit));
        }
        bytes.append(block, 0, count);
        if (wasShort && bytes.size() >= blockSize && worthReading != nullptr && !worthReading(bytes)) break;
    }
    co_return std::move(bytes);
}

std::optional<FileStamp> FileStamp::of(const fs::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return FileStamp{status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

FileLock::FileLock(const fs::path& file, IfTaken ifTaken) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    descriptor_ = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor_ < 0) return;
    do {
        held_ = ::flock(descriptor_, ifTaken == IfTaken::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
    } while (!held_ && errno == EINTR);
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace clew
