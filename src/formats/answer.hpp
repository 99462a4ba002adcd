#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "maze/board.hpp"

namespace clew {

inline constexpr std::size_t largestAnswer = std::size_t{64} << 20U;

/// What the classic programs print: 0 unvisited, 1 wall, 2 route and 3 dead end, in reading order.
struct MarkTable {
    int rows = 0;
    int cols = 0;
    std::string digits;

    char at(Cell cell) const { return digits[static_cast<std::size_t>(cell.row) * cols + cell.col]; }
    bool fits(const Grid& grid) const { return rows == grid.rows() && cols == grid.cols(); }

    friend bool operator==(const MarkTable&, const MarkTable&) = default;
};

struct NoAnswer {};
struct SaysNoWayOut {};

using Answer = std::variant<NoAnswer, SaysNoWayOut, MarkTable, std::vector<Cell>, std::vector<Direction>>;

/// Finds the answer in what a program printed for this board. A table with marks comes first, as it says
/// the most. One without may only be the maze, printed before a list.
Answer readAnswer(std::string_view bytes, const Board& board);

/// Whether a table has more marks than a maze's own start and exits.
bool isMarked(const MarkTable& table, const Board& board);

}  // namespace clew
