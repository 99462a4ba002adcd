#include "cli/search_view.hpp"

#include <array>
#include <string>
#include <string_view>

namespace clew::cli {
namespace {

constexpr std::string_view plainInk = "\x1b[0m";
/// In the order of the states.
constexpr std::array<std::string_view, 4> stateInks{"\x1b[0;2m", "\x1b[0;34m", "\x1b[0;1;33m", "\x1b[0;31m"};
constexpr std::string_view markInk = "\x1b[0;1;32m";

}  // namespace

SearchView::State SearchView::state(Cell cell) const {
    const TileIndex tile = board_->grid().index(cell);
    if (board_->grid()[tile] == Tile::Wall) return State::Wall;
    if (overlay.has(tile, mark::stacked)) return State::Route;
    return overlay.has(tile, mark::deadEnd) ? State::DeadEnd : State::Unvisited;
}

void SearchView::printGrid(Console& console, bool colour) const {
    const Grid& grid = board_->grid();
    std::string line;
    for (int row = 0; row < grid.rows() && console.isOpen(); ++row) {
        line.clear();
        std::string_view ink = plainInk;
        for (int col = 0; col < grid.cols(); ++col) {
            const Tile tile = grid.row(row)[col];
            const auto index = static_cast<std::size_t>(state({row, col}));
            if (colour) {
                const std::string_view wanted =
                    tile == Tile::Start || tile == Tile::Exit ? markInk : stateInks[index];
                if (wanted != ink) line += ink = wanted;
            }
            line += tile == Tile::Floor ? ".#*x"[index] : symbolOf(tile);
        }
        if (colour) line += plainInk;
        console.print(line += '\n');
    }
}

void SearchView::printDigits(Console& console) const {
    const Grid& grid = board_->grid();
    std::string line(2 * static_cast<std::size_t>(grid.cols()), '\t');
    line.back() = '\n';
    for (int row = 0; row < grid.rows() && console.isOpen(); ++row) {
        for (int col = 0; col < grid.cols(); ++col)
            line[2 * col] = "0123"[static_cast<int>(state({row, col}))];
        console.print(line);
    }
}

}  // namespace clew::cli
