#include "game/storage/file_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace clew {

FileLock::FileLock(const std::filesystem::path& file, IfTaken ifTaken) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor_ < 0) return;
    do {
        held_ = flock(descriptor_, ifTaken == IfTaken::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
    } while (!held_ && errno == EINTR);
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace clew
