#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

inline constexpr std::size_t mostInZip = 20'000;
inline constexpr std::size_t largestUnpacked = std::size_t{128} << 20U;

/// One file that a student handed in.
struct HandIn {
    /// As messages give it.
    std::string path;
    /// The part of that which may say whose it is.
    std::string inner;
    /// Gives its bytes, or why there are none.
    std::function<tl::expected<std::string, std::string>()> read;
};

using HandIns = tl::expected<std::vector<HandIn>, std::string>;

HandIn handInOf(std::string path, std::string inner, std::string bytes);

/// False for hidden files, the students' programs, and what a school's system adds.
bool mayBeAnswer(std::string_view path);

/// The answers in a zip file. Nothing is written anywhere.
HandIns unpacked(std::string_view zip, std::string_view zipPath);

}  // namespace clew
