#include "notation/build_text.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// What may stand around a wall: spaces, and the brackets and quotes that come with a pasted one.
constexpr std::string_view betweenWalls = " \t\r\n()[]\"';,";

std::optional<std::size_t> takeNumber(std::string_view& text) {
    const std::size_t digits = std::ranges::find_if_not(text, isDigit) - text.begin();
    const auto number = parseCount(text.substr(0, digits));
    text = trim(text.substr(digits));
    return number;
}

std::optional<Cell> takeCell(std::string_view& text) {
    const auto row = takeNumber(text);
    if (!row || !text.starts_with(',')) return std::nullopt;
    const auto col = takeNumber(text = trim(text.substr(1)));
    const auto within = [](std::size_t number) {
        return static_cast<int>(std::min<std::size_t>(number, maxSide));
    };
    return col ? std::optional(Cell{within(*row), within(*col)}) : std::nullopt;
}

}  // namespace

std::string writeBuild(const Build& walls) {
    std::string text;
    for (const Cell wall : walls) text += fmt::format("{}{},{}", text.empty() ? "" : " ", wall.row, wall.col);
    return text;
}

tl::expected<Build, std::string> readBuild(std::string_view text, const Board& board) {
    const Grid& grid = board.grid();
    Build walls;
    while (!(text = trim(text, betweenWalls)).empty()) {
        const std::string_view from = text;
        const auto wall = takeCell(text);
        const std::string name =
            inQuotes(trim(from.substr(0, wall ? from.size() - text.size() : from.find(' '))));
        if (!wall) return tl::unexpected(name + " is not a wall's ROW,COL");
        if (!grid.contains(*wall)) return tl::unexpected(name + " is outside the grid");
        if (!takesWall(grid, *wall))
            return tl::unexpected(fmt::format("{} cannot take a wall: it is '{}', not floor or ice", name,
                                              symbolOf(grid.at(*wall))));
        if (std::ranges::count(walls, *wall) > 0) return tl::unexpected(name + " is given twice");
        if (std::ssize(walls) == board.header().walls)
            return tl::unexpected(
                fmt::format("{} is a wall too many: the level allows {}", name, walls.size()));
        walls.push_back(*wall);
    }
    return walls;
}

}  // namespace clew
