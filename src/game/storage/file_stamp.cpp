#include "game/storage/file_stamp.hpp"

#include <sys/stat.h>

namespace clew {

std::optional<FileStamp> FileStamp::of(const std::filesystem::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return FileStamp{status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

}  // namespace clew
