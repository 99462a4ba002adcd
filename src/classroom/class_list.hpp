#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

inline constexpr std::size_t mostStudents = 2'000;

struct ClassList {
    /// Each is fit to be a file's name.
    std::vector<std::string> names;
    /// What was left out or renamed, for the teacher to check.
    std::vector<std::string> notes;
};

/// A student a line, typed or from a spreadsheet. A second of one name gets a letter after it.
tl::expected<ClassList, std::string> readClassList(std::string_view bytes);

/// A student's own seed, which does not depend on who else is in the class.
std::uint64_t seedFor(std::string_view name, std::uint64_t classSeed);

}  // namespace clew
