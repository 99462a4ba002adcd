#include "formats/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/text.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t blockSize = std::size_t{64} << 10U;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const fs::path& path, int flags, mode_t mode = 0)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    ~Descriptor() {
        if (isOpen()) ::close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

tl::unexpected<FileError> cannot(std::string_view verb, int number = errno) {
    const std::error_code code(number, std::generic_category());
    return tl::unexpected(FileError{code, fmt::format("cannot {}: {}", verb, code.message())});
}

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

/// Where a chain of symbolic links ends, which need not exist yet. Empty for one that leads to an open
/// descriptor, as /dev/stdout does: the file behind that is the shell's to replace.
fs::path followLinks(fs::path path) {
    std::error_code error;
    while (fs::is_symlink(path, error)) {
        if (fs::equivalent(path.parent_path(), "/dev/fd", error)) return {};
        path = path.parent_path() / fs::read_symlink(path, error);
        if (error) break;
    }
    return path;
}

tl::expected<void, FileError> replaceFile(const fs::path& target, const struct stat* old,
                                          std::string_view bytes) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    const fs::path temporary =
        folder / fmt::format(".clew-{}-{:08x}.tmp", ::getpid(), std::random_device()());
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, old != nullptr ? 0600 : 0666);
    if (!file.isOpen()) return cannot("write");
    if (old != nullptr) {
        // Not every user may give a file away and not every disk has permissions; neither stops a save.
        [[maybe_unused]] const int owned = ::fchown(file.number(), old->st_uid, old->st_gid);
        ::fchmod(file.number(), old->st_mode & 07777U);
    }
    auto written = writeAll(file.number(), bytes);
    if (written && (::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0)) {
        written = cannot("write");
    }
    if (!written) {
        ::unlink(temporary.c_str());
    } else if (const Descriptor entries(folder, O_RDONLY | O_DIRECTORY); entries.isOpen()) {
        ::fsync(entries.number());
    }
    return written;
}

}  // namespace

std::string nameOfFile(const fs::path& path) {
    return path == "-" ? "<stdin>" : printable(path.string());
}

tl::expected<std::string, FileError> readFile(const fs::path& path, std::size_t limit,
                                              WorthReading worthReading) {
    const Descriptor file = path == "-" ? Descriptor(::dup(STDIN_FILENO)) : Descriptor(path, O_RDONLY);
    struct stat status {};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) return cannot("read");
    const std::size_t expected = S_ISREG(status.st_mode) ? status.st_size : 0;
    if (expected > limit) return pastLimit(limit);

    std::string bytes;
    std::string block(expected > 0 ? std::min(expected, blockSize) : blockSize, '\0');
    for (;;) {
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return cannot("read");
        if (bytes.size() + count > limit) return pastLimit(limit);

        const bool wasShort = bytes.size() < blockSize;
        // A stream's size is unknown. Room costs nothing until it is used, and moving to more does.
        if (!wasShort && bytes.size() + count > bytes.capacity()) {
            makeRoom(bytes, expected > bytes.size() ? expected : std::min(8 * bytes.size(), limit));
        }
        bytes.append(block, 0, count);
        if (wasShort && bytes.size() >= blockSize && worthReading != nullptr && !worthReading(bytes))
            return bytes;
    }
}

tl::expected<void, FileError> writeFile(const fs::path& path, std::string_view bytes) {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return cannot("write");
    const fs::path target = followLinks(path);
    if (target.empty() || (exists && !S_ISREG(old.st_mode))) {
        const Descriptor stream(path, O_WRONLY | O_APPEND);
        if (!stream.isOpen()) return cannot("write");
        return writeAll(stream.number(), bytes);
    }
    // A rename would replace a read-only file without complaint.
    if (exists && ::access(target.c_str(), W_OK) != 0) return cannot("write");
    return replaceFile(target, exists ? &old : nullptr, bytes);
}

tl::expected<void, FileError> writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return cannot("write");
        if (count > 0) bytes.remove_prefix(count);
    }
    return {};
}

}  // namespace clew
