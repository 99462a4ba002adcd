#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "classroom/csv.hpp"

namespace clew {

inline constexpr std::size_t mostStudents = 2'000;
inline constexpr std::size_t largestClassList = std::size_t{8} << 20U;

struct Student {
    /// Fit to be a file's name, and nobody else's in the class.
    std::string name;
    /// What their maze follows from: their id, or else their name.
    std::string key;
    /// Their numbers, logins and mail addresses.
    std::vector<std::string> ids;
    /// Their name and ids as the list has them, by heading.
    std::map<std::string, std::string> cells;
    /// As a table has it now. Their maze may be under another.
    std::string listedName;
};

struct ClassList {
    /// Of the columns by which a gradebook knows a student.
    std::vector<std::string> headings;
    std::vector<Student> students;
    /// What was left out or renamed, for the teacher to check.
    std::vector<std::string> notes;

    /// A row of headings and a row for each student, with only those columns.
    std::vector<std::vector<std::string>> rows() const;
};

/// Gives a second student of one name their id after it, or else a letter.
class Namer {
public:
    /// Returns false once the letters have run out.
    bool giveOwnName(Student& student);

private:
    std::set<std::string> taken_;
};

struct ListProblem {
    std::string message;
    /// Where it cannot tell which columns hold the names: its first rows, to ask about.
    std::vector<CsvRow> sample;
};

/// A name a line, or a table that a school's system exports. Each of `nameColumns` is a heading, or else a
/// number from 1.
tl::expected<ClassList, ListProblem> readClassList(std::string_view bytes,
                                                   std::span<const std::string> nameColumns = {});

}  // namespace clew
