#pragma once

#include <filesystem>

namespace clew {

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
