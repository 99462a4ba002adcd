#include "cli/search_view.hpp"

#include <array>
#include <string>
#include <string_view>

namespace clew::cli {
namespace {

constexpr std::string_view plainInk = "\x1b[0m";
/// For the four classic digits, and then for what is waiting.
constexpr std::array<std::string_view, 5> stateInks{"\x1b[0;2m", "\x1b[0;34m", "\x1b[0;1;33m", "\x1b[0;31m",
                                                    "\x1b[0;36m"};
constexpr std::string_view markInk = "\x1b[0;1;32m";

std::size_t stateOf(const Grid& grid, const Overlay& overlay, TileIndex tile) {
    const std::size_t digit = classicDigit(grid, overlay, tile) - '0';
    return digit == 0 && decal::isWaiting(overlay[tile]) ? 4 : digit;
}

}  // namespace

Overlay stopsOf(const Board& board, const RouteFacts& routes) {
    Overlay overlay(board.grid());
    for (const auto [from, move] : routes.route) overlay.add(board.tile(from), decal::stacked);
    for (const auto [from, move] : routes.branchings)
        overlay.add(board.tile(board.after(from, move)), decal::flooded);
    return overlay;
}

void printGrid(Console& console, const Grid& grid, const Overlay& overlay, bool colour) {
    std::string line;
    for (int row = 0; row < grid.rows() && console.isOpen(); ++row) {
        line.clear();
        std::string_view ink = plainInk;
        for (int col = 0; col < grid.cols(); ++col) {
            const Tile tile = grid.row(row)[col];
            const std::size_t index = stateOf(grid, overlay, grid.index({row, col}));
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
            line[2 * col] = classicDigit(grid, overlay, grid.index({row, col}));
        console.print(line);
    }
}

}  // namespace clew::cli
