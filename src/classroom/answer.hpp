#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "maze/board.hpp"

namespace clew {

inline constexpr std::size_t largestAnswer = std::size_t{16} << 20U;

/// What the classic programs print: 0 unvisited, 1 wall, 2 route and 3 dead end, in reading order.
struct AnswerTable {
    int rows = 0;
    int cols = 0;
    std::string digits;

    char at(Cell cell) const { return digits[static_cast<std::size_t>(cell.row) * cols + cell.col]; }
    bool fits(const Grid& grid) const { return rows == grid.rows() && cols == grid.cols(); }
    bool hasWallsOf(const Grid& grid) const;
    /// Whether it has more marks than a maze's own start and exits.
    bool showsSearch(const Board& board) const;

    friend bool operator==(const AnswerTable&, const AnswerTable&) = default;
};

/// What a program printed about a maze.
struct Answer {
    std::variant<std::monostate, AnswerTable, std::vector<Cell>, std::vector<Direction>> content;
    /// A list is called the path or the like, so it cannot be meant as the visits.
    bool isCalledRoute = false;
    /// These two are said after the content.
    bool saysNoWayOut = false;
    bool endsInError = false;
};

/// Finds the answer for this board. A table with marks comes first, as it says the most. One without may only
/// be the maze, printed before a list.
Answer readAnswer(std::string_view bytes, const Board& board);

}  // namespace clew
