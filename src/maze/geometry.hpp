#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace clew {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 1U);
}

/// A quarter turn clockwise.
constexpr Direction rightOf(Direction direction) {
    return std::array{Direction::Right, Direction::Left, Direction::Up, Direction::Down}[indexOf(direction)];
}

/// A set of directions is four bits; this is the bit for one of them.
constexpr unsigned bitOf(Direction direction) {
    return 1U << indexOf(direction);
}

inline constexpr unsigned everyDirection = 0b1111;

constexpr char letterOf(Direction direction) {
    return "UDLR"[indexOf(direction)];
}

constexpr std::string_view nameOf(Direction direction) {
    return std::array{"up", "down", "left", "right"}[indexOf(direction)];
}

constexpr std::optional<Direction> directionOf(char letter) {
    for (const Direction direction : allDirections) {
        if (letterOf(direction) == letter) return direction;
    }
    return std::nullopt;
}

/// A place in a grid, counted from 0 at the top left. Cells sort in reading order.
struct Cell {
    int row = 0;
    int col = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in this default for a pointer.
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// Along rows and columns, whatever lies between.
inline int tilesApart(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

constexpr Cell neighbour(Cell cell, Direction direction) {
    constexpr std::array rowSteps{-1, 1, 0, 0};
    constexpr std::array colSteps{0, 0, -1, 1};
    return {cell.row + rowSteps[indexOf(direction)], cell.col + colSteps[indexOf(direction)]};
}

}  // namespace clew
