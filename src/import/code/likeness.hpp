#pragma once

#include <span>
#include <string_view>

#include "import/code/tables.hpp"

namespace clew {

/// How far a table in code could be a maze.
enum class Likeness {
    /// Directions, colours, words, or one value all over.
    None,
    /// It is so small that it could be anything.
    Faint,
    Clear
};

Likeness likenessOf(const Table& table);

/// Whether several lines are statements with a call, a condition or an assignment.
bool isProgram(std::span<const std::string_view> lines);

}  // namespace clew
