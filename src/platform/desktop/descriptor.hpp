#pragma once

#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "platform/files.hpp"

namespace clew {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const std::filesystem::path& path, int flags, mode_t mode = 0)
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

inline tl::unexpected<FileError> cannot(std::string_view verb, int number = errno) {
    const std::error_code code(number, std::generic_category());
    return tl::unexpected(FileError{code, fmt::format("cannot {}: {}", verb, code.message())});
}

}  // namespace clew
