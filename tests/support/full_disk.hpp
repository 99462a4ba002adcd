#pragma once

#include <sys/resource.h>

#include "platform/files.hpp"

namespace clew::test {

/// No file of this process can grow while it lives. Files can still be renamed and removed.
class FullDisk {
public:
    FullDisk() {
        surviveFailedWrites();
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
};

}  // namespace clew::test
