#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "maze/level.hpp"

namespace clew {

/// A grid as the classic programs read it: 0 for floor and 1 for wall, with spaces between.
std::string digitsOf(const Grid& grid, char exit = '2');

/// How a classic maze is written for students' programs.
struct ClassicForm {
    std::string_view name;
    std::string_view label;
    std::string_view extension;
    /// Empty for bare digits. The blanks of `opening` are the rows and the columns.
    std::string_view comment;
    std::string_view opening;
    std::string_view row;
    std::string_view closing;
};

inline constexpr auto classicForms = std::to_array<ClassicForm>({
    {"digits", "Digits", ".txt"},
    {"java", "Java", ".java", "//", "int[][] maze = {{\n", "    {{{}}},\n", "};\n"},
    {"c", "C", ".c", "//", "int maze[{}][{}] = {{\n", "    {{{}}},\n", "};\n"},
    {"python", "Python", ".py", "#", "maze: list[list[int]] = [\n", "    [{}],\n", "]\n"},
});

/// Of a level with only walls and floor.
std::string writeClassic(const Level& level, const ClassicForm& form);
/// Of a text that has the comment by which `writeClassic` marks an array.
std::optional<Strategy> strategyOfClassic(std::string_view text);
/// As a sentence that sets students the task.
std::string inWords(Strategy strategy);

}  // namespace clew
