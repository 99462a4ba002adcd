#include "cli/search_view.hpp"

#include <array>
#include <string>
#include <string_view>

namespace clew::cli {
namespace {

enum class TileState { Unvisited, Wall, Route, DeadEnd, Parting };

constexpr std::string_view plainInk = "\x1b[0m";
/// In the order of the states.
constexpr std::array<std::string_view, 5> stateInks{"\x1b[0;2m", "\x1b[0;34m", "\x1b[0;1;33m", "\x1b[0;31m",
                                                    "\x1b[0;36m"};
constexpr std::string_view markInk = "\x1b[0;1;32m";

TileState stateOf(const Grid& grid, const Overlay& overlay, Cell cell) {
    const TileIndex tile = grid.index(cell);
    if (grid[tile] == Tile::Wall) return TileState::Wall;
    if (overlay.has(tile, mark::stacked)) return TileState::Route;
    if (overlay.has(tile, mark::trodden)) return TileState::Parting;
    return overlay.has(tile, mark::deadEnd) ? TileState::DeadEnd : TileState::Unvisited;
}

}  // namespace

Overlay stopsOf(const Board& board, const RouteFacts& routes) {
    Overlay overlay(board.grid());
    for (const auto [from, move] : routes.route) overlay.add(from.tile(), mark::stacked);
    for (const auto [from, move] : routes.partings)
        overlay.add(board.after(from, move).tile(), mark::trodden);
    return overlay;
}

void printGrid(Console& console, const Grid& grid, const Overlay& overlay, bool colour) {
    std::string line;
    for (int row = 0; row < grid.rows() && console.isOpen(); ++row) {
        line.clear();
        std::string_view ink = plainInk;
        for (int col = 0; col < grid.cols(); ++col) {
            const Tile tile = grid.row(row)[col];
            const auto index = static_cast<std::size_t>(stateOf(grid, overlay, {row, col}));
            if (colour) {
                const std::string_view wanted =
                    tile == Tile::Start || tile == Tile::Exit ? markInk : stateInks[index];
                if (wanted != ink) line += ink = wanted;
            }
            line += tile == Tile::Floor ? ".#*x+"[index] : symbolOf(tile);
        }
        if (colour) line += plainInk;
        console.print(line += '\n');
    }
}

void printDigits(Console& console, const Grid& grid, const Overlay& overlay) {
    std::string line(2 * static_cast<std::size_t>(grid.cols()), '\t');
    line.back() = '\n';
    for (int row = 0; row < grid.rows() && console.isOpen(); ++row) {
        for (int col = 0; col < grid.cols(); ++col)
            line[2 * col] = "0123"[static_cast<int>(stateOf(grid, overlay, {row, col}))];
        console.print(line);
    }
}

}  // namespace clew::cli
