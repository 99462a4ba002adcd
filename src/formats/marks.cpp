#include "formats/marks.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace clew {
namespace {

constexpr std::string_view invertedAdvice = "if 0 is the wall in this file, pass --wall 0; otherwise";

struct Border {
    /// Open, unmarked tiles, in reading order.
    std::vector<Cell> openings;
    bool hasWall = false;
};

/// `open` is floor, or wall to see the grid inverted.
Border borderOf(const Grid& grid, Tile open) {
    Border border;
    for (int row = 0; row < grid.rows(); ++row) {
        const int step = row == 0 || row == grid.rows() - 1 ? 1 : std::max(grid.cols() - 1, 1);
        for (int col = 0; col < grid.cols(); col += step) {
            const Tile tile = grid.at({row, col});
            if (tile == open) border.openings.push_back({row, col});
            if (tile != open && (tile == Tile::Wall || tile == Tile::Floor)) border.hasWall = true;
        }
    }
    return border;
}

struct Assumption {
    /// One for each missing mark.
    std::vector<Cell> cells;
    std::string_view reason;
};

/// Where the `missing` marks go by the first rule that applies, if they land on `open` tiles.
std::optional<Assumption> assumptionFor(const Grid& grid, const std::vector<Tile>& missing, Tile open) {
    const Border border = borderOf(grid, open);
    Assumption assumption;
    if (border.openings.empty()) {
        assumption.reason = "the border is all wall";
        for (const Tile mark : missing) {
            assumption.cells.push_back(mark == Tile::Start ? Cell{1, 1}
                                                           : Cell{grid.rows() - 2, grid.cols() - 2});
        }
    } else if (border.openings.size() == missing.size()) {
        assumption = {border.openings, "the border is open only there"};
    } else if (missing.size() == 2 && border.hasWall) {
        assumption = {{{0, 0}, {grid.rows() - 1, grid.cols() - 1}}, "those corners are floor"};
    } else {
        return std::nullopt;
    }
    const auto& cells = assumption.cells;
    const bool lands =
        std::ranges::all_of(cells, [&](Cell cell) { return grid.contains(cell) && grid.at(cell) == open; });
    return lands && (cells.size() == 1 || cells[0] != cells[1]) ? std::optional(assumption) : std::nullopt;
}

bool isOnesAndZeros(const Legend& legend) {
    return legend.wall == "1" && legend.floor == "0";
}

}  // namespace

bool Marker::applyOptions(const ReadOptions& options) {
    if (!options.start && options.exits.empty()) return true;
    grid_->forEachFeature([&](Cell cell, Tile tile) {
        if ((tile == Tile::Start && options.start) || (tile == Tile::Exit && !options.exits.empty())) {
            grid_->set(cell, Tile::Floor);
        }
    });
    bool placed = !options.start || place(*options.start, Tile::Start);
    for (const Cell exit : options.exits) placed = place(exit, Tile::Exit) && placed;
    return placed;
}

bool Marker::place(Cell cell, Tile mark) {
    const std::string option =
        fmt::format("--{} {},{}", mark == Tile::Start ? "start" : "exit", cell.row, cell.col);
    const Cell swapped{cell.col, cell.row};
    std::string advice = "give ROW,COL, both counted from 0 at the top left";
    if (grid_->at(swapped) != Tile::Wall)
        advice += fmt::format("; did you mean {},{}?", swapped.row, swapped.col);

    const Tile there = grid_->at(cell);
    if (!grid_->contains(cell)) {
        source_->error({},
                       fmt::format("{} is outside the grid of {} and {}", option,
                                   counted(grid_->rows(), "row"), counted(grid_->cols(), "column")),
                       advice);
    } else if (there == Tile::Wall) {
        if (isOnesAndZeros(*legend_)) advice = fmt::format("{} {}", invertedAdvice, advice);
        source_->error(sheet_->textOf(cell), option + " is inside a wall", advice);
    } else if (there != mark && (there == Tile::Start || there == Tile::Exit)) {
        source_->error(sheet_->textOf(cell),
                       fmt::format("{} is on the {}", option, there == Tile::Start ? "start" : "exit"),
                       "pass --start and --exit, at different places");
    } else {
        grid_->set(cell, mark);
        return true;
    }
    return false;
}

std::string Marker::assume() {
    std::size_t starts = 0;
    std::size_t exits = 0;
    Cell exit;
    grid_->forEachFeature([&](Cell cell, Tile tile) {
        starts += tile == Tile::Start ? 1 : 0;
        exits += tile == Tile::Exit ? 1 : 0;
        if (tile == Tile::Exit) exit = cell;
    });
    std::vector<Tile> missing;
    if (starts == 0) missing.push_back(Tile::Start);
    if (exits == 0) missing.push_back(Tile::Exit);
    if (missing.empty() || starts > 1) return {};
    if (legend_->dialect->has(Dialect::MovingAi)) return "a Moving AI map has no marks, so";
    if (legend_->hasSpecialTiles)
        return "a grid with keys, doors, arrows, ice or portals must mark both S and E; or";
    if (legend_->wall.empty()) return "a grid without walls must mark both S and E; or";

    const auto openings = borderOf(*grid_, Tile::Floor).openings;
    if (starts == 0 && exits == 1 && sheet_->at(exit) == '2' && openings.size() == 1) {
        return fmt::format(
            "the 2 may be the start or the exit: for the start, pass --start {},{} --exit {},{}; otherwise",
            exit.row, exit.col, openings[0].row, openings[0].col);
    }
    const auto assumption = assumptionFor(*grid_, missing, Tile::Floor);
    if (!assumption) {
        if (isOnesAndZeros(*legend_) && assumptionFor(*grid_, missing, Tile::Wall))
            return std::string(invertedAdvice);
        return openings.empty() ? "the inner corner where it would go is a wall or the other mark, so" : "";
    }
    std::string assumed;
    for (std::size_t i = 0; i < missing.size(); ++i) {
        grid_->set(assumption->cells[i], missing[i]);
        const std::string_view name = missing[i] == Tile::Start ? "start" : "exit";
        assumed += fmt::format("{}the {} at {}", i > 0 ? " and " : "", name, spell(assumption->cells[i]));
    }
    source_->report(Severity::Note, {}, fmt::format("assumed {}, as {}", assumed, assumption->reason));
    return {};
}

}  // namespace clew
