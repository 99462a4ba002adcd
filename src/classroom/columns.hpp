#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace clew {

/// `Blank` is a column that a gradebook wants to see, though not its cells. `Maze` is a roster's own.
enum class ColumnRole { Name, Id, Mail, Blank, Maze };

inline constexpr const char* mazeHeading = "Maze file";
inline constexpr const char* mailLoginHeading = "Mail login";

struct Column {
    std::size_t place = 0;
    std::string heading;
    ColumnRole role = ColumnRole::Name;
};

/// What a class list's headings say.
struct Columns {
    char separator = ',';
    /// Among the rows that hold anything.
    std::optional<std::size_t> headingRow;
    /// Empty where no column is known to hold names.
    std::vector<Column> kept;
    /// Those of them that hold ids, the most lasting first.
    std::vector<Column> ids;
};

std::optional<ColumnRole> roleOf(std::string_view heading);

/// By the known headings, in one of the first rows. It fails where one of `nameColumns` is not there.
tl::expected<Columns, std::string> findColumns(std::string_view text,
                                               std::span<const std::string> nameColumns);

/// Whether a line of a plain list is a heading such as "Student names".
bool isWordyHeading(std::string_view line);
/// Whether a table's row is one that Canvas adds, or a sum.
bool isNobodysRow(std::string_view name);

}  // namespace clew
