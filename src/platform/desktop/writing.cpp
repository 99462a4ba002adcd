#include <csignal>
#include <cstdlib>
#include <random>

#include <sys/stat.h>
#include <sys/xattr.h>

#include "base/text.hpp"
#include "platform/desktop/descriptor.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

Written writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return cannot("write");
        if (count > 0) bytes.remove_prefix(count);
    }
    return {};
}

bool namesDescriptor(const fs::path& path) {
    std::error_code ignored;
    return fs::equivalent(path.has_parent_path() ? path.parent_path() : ".", "/dev/fd", ignored);
}

/// Where a chain of symbolic links ends, which need not exist yet. It stops at an open descriptor.
fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error) && !namesDescriptor(path); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// Makes a new file stand in for an old one, if it can: not every user may give a file away.
bool takeOver(const Descriptor& file, const fs::path& target, const struct stat& old) {
    const bool owned = ::fchown(file.number(), old.st_uid, old.st_gid) == 0;
    if (owned) ::fchmod(file.number(), old.st_mode & 07777U);
    return owned && old.st_nlink == 1 &&
           ::getxattr(target.c_str(), "system.posix_acl_access", nullptr, 0) <= 0;
}

Written writeAndSync(const Descriptor& file, std::string_view bytes) {
    if (auto written = writeAll(file.number(), bytes); !written) return written;
    if (::ftruncate(file.number(), static_cast<off_t>(bytes.size())) != 0 || ::fsync(file.number()) != 0)
        return cannot("write");
    return {};
}

/// The room is taken first, so that a full disk leaves the old contents.
Written overwrite(const fs::path& target, const struct stat& old, std::string_view bytes) {
    const Descriptor file(target, O_WRONLY);
    if (!file.isOpen()) return cannot("write");
    const off_t growth = static_cast<off_t>(bytes.size()) - old.st_size;
    if (const int error = growth > 0 ? ::posix_fallocate(file.number(), old.st_size, growth) : 0;
        error != 0) {
        [[maybe_unused]] const int restored = ::ftruncate(file.number(), old.st_size);
        return cannot("write", error);
    }
    return writeAndSync(file, bytes);
}

Written replaceFile(const fs::path& target, const struct stat* old, std::string_view bytes) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    const fs::path temporary =
        folder / fmt::format(".clew-{}-{:08x}.tmp", ::getpid(), std::random_device()());
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, old != nullptr ? 0600 : 0666);
    if (!file.isOpen()) return cannot("write");

    const bool renames = old == nullptr || takeOver(file, target, *old);
    Written written = writeAndSync(file, bytes);
    // Otherwise the old file is written in place, and the new one is a whole copy in case of a crash
    // meanwhile.
    if (written && !renames) written = overwrite(target, *old, bytes);
    if (written && renames && ::rename(temporary.c_str(), target.c_str()) != 0) written = cannot("write");
    if (!written || !renames) {
        ::unlink(temporary.c_str());
    } else if (const Descriptor entries(folder, O_RDONLY | O_DIRECTORY); entries.isOpen()) {
        ::fsync(entries.number());
    }
    return written;
}

}  // namespace

Written writeFile(const fs::path& path, std::string_view bytes) {
    struct stat old {};
    if (::stat(path.c_str(), &old) != 0)
        return errno == ENOENT ? replaceFile(followLinks(path), nullptr, bytes) : cannot("write");
    if (S_ISDIR(old.st_mode)) return cannot("write", EISDIR);
    if (!S_ISREG(old.st_mode)) {
        return tl::unexpected(FileError{std::make_error_code(std::errc::not_supported),
                                        "cannot write: it is no ordinary file"});
    }
    // A rename would replace a read-only file without complaint.
    if (::access(path.c_str(), W_OK) != 0) return cannot("write");
    return replaceFile(followLinks(path), &old, bytes);
}

std::error_code renameFile(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    std::error_code ignored;
    if (error != std::errc::cross_device_link || fs::exists(fs::symlink_status(to, ignored))) return error;
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    fs::remove_all(error ? to : from, ignored);
    return error;
}

void removeFile(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

Written writeOutput(const fs::path& path, std::string_view bytes) {
    // The descriptor itself, because opening it anew would not move on the place that the shell writes at
    // next.
    if (const fs::path target = followLinks(path); namesDescriptor(target)) {
        return writeAll(static_cast<int>(parseCount(target.filename().string()).value_or(-1)), bytes);
    }
    if (std::error_code ignored; !fs::is_other(path, ignored)) return writeFile(path, bytes);
    const Descriptor stream(path, O_WRONLY);
    return stream.isOpen() ? writeAll(stream.number(), bytes) : cannot("write");
}

bool isOpenStream(const fs::path& path) {
    return namesDescriptor(followLinks(path));
}

Written writeTo(Stream stream, std::string_view bytes) {
    return writeAll(static_cast<int>(stream), bytes);
}

bool isTerminal(Stream stream) {
    const char* kind = std::getenv("TERM");
    return ::isatty(static_cast<int>(stream)) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace clew
