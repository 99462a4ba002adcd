#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace clew {

/// 64-bit FNV-1a: unlike std::hash, the same everywhere. Files hold these, so it must never change.
class Fingerprint {
public:
    void add(char byte) { hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3; }
    void add(std::string_view bytes) {
        for (const char byte : bytes) add(byte);
    }
    /// 16 hex digits.
    std::string text() const { return fmt::format("{:016x}", hash_); }

private:
    std::uint64_t hash_ = 0xcbf29ce484222325;
};

inline std::string fingerprintOf(std::string_view bytes) {
    Fingerprint print;
    print.add(bytes);
    return print.text();
}

}  // namespace clew
