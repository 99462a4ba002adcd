// The game's own files are part of the program, and the user's are copies of what local storage holds.

#include "platform/files.hpp"

#include <cstdio>
#include <memory>

#include <fmt/format.h>
#include <sys/stat.h>

#include "base/text.hpp"
#include "platform/folders.hpp"
#include "platform/web/browser.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

tl::unexpected<FileError> cannot(std::string_view verb, int number, std::string_view why = {}) {
    const std::error_code code(number, std::generic_category());
    return tl::unexpected(
        FileError{code, fmt::format("cannot {}: {}", verb, why.empty() ? code.message() : why)});
}

}  // namespace

tl::expected<Installation, std::string> Installation::find() {
    return Installation{"/assets", "/levels"};
}

fs::path homeFolder() {
    return userDataFolder() / "levels";
}

fs::path userDataFolder() {
    return "/storage";
}

fs::path resolved(const fs::path& path) {
    const fs::path whole = (homeFolder() / path).lexically_normal();
    return whole.has_filename() || whole == "/" ? whole : whole.parent_path();
}

std::string nameOfFile(const fs::path& path) {
    const fs::path inMyLevels = path.lexically_relative(homeFolder());
    if (path == userDataFolder()) return "this browser";
    if (inMyLevels.empty() || *inMyLevels.begin() == "..") return printable(path.filename().string());
    return printable(inMyLevels == "." ? "My levels" : "My levels/" + inMyLevels.string());
}

Task<tl::expected<std::string, FileError>> readingFile(fs::path path, std::size_t limit,
                                                       WorthReading /*worthReading*/) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error || size > limit) co_return cannot("read", error ? error.value() : EFBIG);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    const std::unique_ptr<std::FILE, decltype(&std::fclose)> file(std::fopen(path.c_str(), "rb"),
                                                                  std::fclose);
    if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        co_return cannot("read", errno);
    co_return bytes;
}

Written writeFile(const fs::path& path, std::string_view bytes) {
    const fs::path whole = resolved(path);
    if (!whole.string().starts_with((userDataFolder() / "").string()))
        return cannot("write", EROFS, "only My levels is kept");
    if (std::error_code ignored; fs::is_directory(whole, ignored)) return cannot("write", EISDIR);
    const int error = web_store(whole.c_str(), bytes.data(), bytes.size());
    if (error == 0) return {};
    return cannot("write", error, error == ENOSPC ? "storage is full" : "storage is refused");
}

std::error_code renameFile(const fs::path& from, const fs::path& to) {
    return {web_rename(from.c_str(), to.c_str()), std::generic_category()};
}

void removeFile(const fs::path& path) {
    std::error_code ignored;
    // Storage knows only files.
    fs::is_directory(path, ignored) ? void(fs::remove(path, ignored)) : web_unstore(path.c_str());
}

Written writeTo(Stream stream, std::string_view bytes) {
    std::FILE* const console = stream == Stream::Output ? stdout : stderr;
    if (std::fwrite(bytes.data(), 1, bytes.size(), console) != bytes.size()) return cannot("write", errno);
    return {};
}

std::optional<FileStamp> FileStamp::of(const fs::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return FileStamp{status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

// A page cannot wait. Nor need it: a file is read, changed and written back without a pause.
FileLock::FileLock(const fs::path& file, IfTaken ifTaken)
    : descriptor_(ifTaken == IfTaken::Wait ? -1 : web_lock(file.c_str())),
      held_(ifTaken == IfTaken::Wait || descriptor_ >= 0) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) web_unlock(descriptor_);
}

}  // namespace clew
