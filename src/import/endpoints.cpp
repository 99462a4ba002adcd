#include "import/endpoints.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "import/interpretation.hpp"

namespace clew {
namespace {

constexpr std::string_view invertedAdvice = "if 0 is the wall in this file, pass --wall 0; otherwise";

struct Assumption {
    /// One for each missing mark.
    std::vector<Cell> cells;
    std::string_view reason;
};

/// Where the `missing` marks go by the first rule that applies, if they land on `open` tiles.
std::optional<Assumption> assumptionFor(const Grid& grid, const std::vector<Tile>& missing, Tile open) {
    const std::vector<Cell> openings = grid.onBorder(open);
    Assumption assumption;
    if (openings.empty()) {
        assumption.reason = "the border is all wall";
        for (const Tile endpoint : missing) {
            assumption.cells.push_back(endpoint == Tile::Start ? Cell{1, 1}
                                                               : Cell{grid.rows() - 2, grid.cols() - 2});
        }
    } else if (openings.size() == missing.size()) {
        assumption = {openings, "the border is open only there"};
    } else if (missing.size() == 2 && !grid.onBorder(open == Tile::Wall ? Tile::Floor : Tile::Wall).empty()) {
        assumption = {{{0, 0}, {grid.rows() - 1, grid.cols() - 1}}, "those corners are floor"};
    } else {
        return std::nullopt;
    }
    const auto& cells = assumption.cells;
    const bool lands =
        std::ranges::all_of(cells, [&](Cell cell) { return grid.contains(cell) && grid.at(cell) == open; });
    return lands && (cells.size() == 1 || cells[0] != cells[1]) ? std::optional(assumption) : std::nullopt;
}

struct Endpoints {
    std::vector<Cell> starts;
    /// In reading order.
    std::vector<Cell> exits;

    std::vector<Tile> missing() const {
        std::vector<Tile> endpoints;
        if (starts.empty()) endpoints.push_back(Tile::Start);
        if (exits.empty()) endpoints.push_back(Tile::Exit);
        return endpoints;
    }
};

Endpoints endpointsOf(const Grid& grid) {
    Endpoints endpoints;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (tile == Tile::Start) endpoints.starts.push_back(cell);
        if (tile == Tile::Exit) endpoints.exits.push_back(cell);
    });
    return endpoints;
}

/// Whether the start and an exit lie apart, joined by walls. This needs no inverted copy of the grid, so an
/// open field costs next to nothing.
bool wallsLeadOut(const Grid& grid, const Endpoints& endpoints) {
    std::vector<bool> seen(grid.tiles().size());
    for (std::vector<Cell> pending{endpoints.starts[0]}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(cell, direction);
            if (!grid.contains(next) || seen[grid.index(next)]) continue;
            if (std::ranges::binary_search(endpoints.exits, next)) return cell != endpoints.starts[0];
            seen[grid.index(next)] = true;
            if (grid.at(next) == Tile::Wall) pending.push_back(next);
        }
    }
    return false;
}

/// Nine tenths of the border is 0, and a third or more of the inside is 1.
bool isRingedWithZeros(const Grid& grid, const CellTable& table) {
    const std::size_t inside =
        static_cast<std::size_t>(std::max(grid.rows() - 2, 0)) * std::max(grid.cols() - 2, 0);
    const std::size_t border = static_cast<std::size_t>(grid.rows()) * grid.cols() - inside;
    const std::size_t onesOnBorder = grid.onBorder(Tile::Wall).size();
    const auto ones = std::ranges::find(table.symbols(), '1', &Symbol::code);
    return inside > 0 && 10 * grid.onBorder(Tile::Floor).size() >= 9 * border &&
           3 * (ones->count - onesOnBorder) >= inside;
}

bool isOnesAndZeros(const Meanings& meanings) {
    return meanings.wall == "1" && meanings.floor == "0";
}

}  // namespace

bool EndpointPlacer::applyOptions() {
    const ReadOptions& options = *options_;
    if (!options.start && options.exits.empty()) return true;
    if (!checkNoStartLeftOver()) return false;
    grid_->forEachFeature([&](Cell cell, Tile tile) {
        if ((tile == Tile::Start && options.start) || (tile == Tile::Exit && !options.exits.empty())) {
            grid_->set(cell, Tile::Floor);
        }
    });
    bool placed = !options.start || place(*options.start, Tile::Start);
    for (const CellOrSymbol& exit : options.exits) placed = place(exit, Tile::Exit) && placed;
    return placed;
}

bool EndpointPlacer::checkNoStartLeftOver() {
    const auto* start = options_->start ? std::get_if<std::string>(&*options_->start) : nullptr;
    if (start == nullptr) return true;
    for (const Cell cell : cellsAt("S", *table_)) {
        const auto namesIt = [&](const CellOrSymbol& given) {
            return std::ranges::count(cellsAt(given, *table_), cell) > 0;
        };
        if (grid_->at(cell) != Tile::Start || namesIt(*start) ||
            std::ranges::any_of(options_->exits, namesIt))
            continue;
        reporter_->ask(table_->textOf(cell),
                       fmt::format("with --start {}, this 'S' is left over", inQuotes(*start)),
                       "if it is the exit, add --exit 'S'; if it is floor, give --start as ROW,COL");
        return false;
    }
    return true;
}

bool EndpointPlacer::place(const CellOrSymbol& given, Tile endpoint) {
    const std::vector<Cell> cells = cellsAt(given, *table_);
    const auto* symbol = std::get_if<std::string>(&given);
    const std::string option =
        fmt::format("--{} {}", endpoint == Tile::Start ? "start" : "exit",
                    symbol != nullptr ? inQuotes(*symbol) : fmt::format("{},{}", cells[0].row, cells[0].col));
    if (cells.empty() || (endpoint == Tile::Start && cells.size() > 1)) {
        reporter_->ask({}, fmt::format("{} matches {} of the grid", option, counted(cells.size(), "cell")),
                       "give the symbol that marks the place, or ROW,COL counted from 0 at the top left");
        return false;
    }
    return std::ranges::all_of(cells, [&](Cell cell) { return place(cell, endpoint, option); });
}

bool EndpointPlacer::place(Cell cell, Tile endpoint, const std::string& option) {
    const Tile there = grid_->at(cell);
    if (there == endpoint || (there != Tile::Wall && there != Tile::Start && there != Tile::Exit)) {
        grid_->set(cell, endpoint);
        return true;
    }
    const Cell swapped{cell.col, cell.row};
    std::string advice = "give ROW,COL, both counted from 0 at the top left";
    if (grid_->at(swapped) != Tile::Wall)
        advice += fmt::format("; did you mean {},{}?", swapped.row, swapped.col);

    if (!grid_->contains(cell)) {
        reporter_->ask({},
                       fmt::format("{} is outside the grid of {} and {}", option,
                                   counted(grid_->rows(), "row"), counted(grid_->cols(), "column")),
                       advice);
    } else if (there == Tile::Wall) {
        if (isOnesAndZeros(*meanings_)) advice = fmt::format("{} {}", invertedAdvice, advice);
        reporter_->ask(table_->textOf(cell), option + " is inside a wall", advice);
    } else {
        reporter_->ask(table_->textOf(cell),
                       fmt::format("{} is on the {}", option, there == Tile::Start ? "start" : "exit"),
                       "pass --start and --exit, at different places");
    }
    return false;
}

bool EndpointPlacer::checkWall() {
    if (!options_->walls.empty() || !isOnesAndZeros(*meanings_)) return true;
    const auto ask = [this](std::string_view why) {
        reporter_->ask(table_->textOf({}), fmt::format("the wall may be 0 or 1: {}", why),
                       "say which is the wall, with --wall 0 or --wall 1");
        return false;
    };
    if (leadsOutInverted()) return ask("with 0 as wall, this is a maze with a way out");
    return !isRingedWithZeros(*grid_, *table_) || ask("its border is nearly all 0");
}

bool EndpointPlacer::leadsOutInverted() const {
    // Nearly every grid is settled by its border alone.
    if (grid_->onBorder(Tile::Wall).size() > 2) return false;
    Endpoints endpoints = endpointsOf(*grid_);
    const auto isOnZero = [&](Cell cell) { return table_->at(cell) == '0'; };
    if (std::ranges::any_of(endpoints.starts, isOnZero) || std::ranges::any_of(endpoints.exits, isOnZero))
        return false;
    if (const auto missing = endpoints.missing(); !missing.empty()) {
        const auto assumption = assumptionFor(*grid_, missing, Tile::Wall);
        if (!assumption) return false;
        if (endpoints.starts.empty()) endpoints.starts = {assumption->cells.front()};
        if (endpoints.exits.empty()) endpoints.exits = {assumption->cells.back()};
    }
    return wallsLeadOut(*grid_, endpoints);
}

std::string EndpointPlacer::assume(const Coordinates& coordinates) {
    const Endpoints endpoints = endpointsOf(*grid_);
    const std::vector<Tile> missing = endpoints.missing();
    if (missing.empty() || endpoints.starts.size() > 1) return {};
    if (meanings_->dialect->has(Dialect::MovingAi)) return "a Moving AI map has no marks, so";
    if (meanings_->hasSpecialTiles)
        return "a grid with keys, doors, arrows, ice, portals or the Minotaur must mark both S and E; or";
    if (meanings_->wall.empty()) return "a grid without walls must mark both S and E; or";
    if (const auto stray = strayFloor(table_->symbols(), *meanings_, *options_))
        return fmt::format("{} may be a mark, so", inQuotes(*stray));

    const auto openings = grid_->onBorder(Tile::Floor);
    if (endpoints.starts.empty() && endpoints.exits.size() == 1 && table_->at(endpoints.exits[0]) == '2' &&
        openings.size() == 1) {
        const Cell exit = endpoints.exits[0];
        return fmt::format(
            "the 2 may be the start or the exit: for the start, pass --start {},{} --exit {},{}; otherwise",
            exit.row, exit.col, openings[0].row, openings[0].col);
    }
    // The far corner is the exit only by the custom that starts in the near one.
    if (openings.empty() && !endpoints.starts.empty() && endpoints.starts[0] != Cell{1, 1}) return {};
    const auto assumption = assumptionFor(*grid_, missing, Tile::Floor);
    if (!assumption) {
        if (isOnesAndZeros(*meanings_) && assumptionFor(*grid_, missing, Tile::Wall))
            return std::string(invertedAdvice);
        return openings.empty() ? "the inner corner where it would go is a wall or the other mark, so" : "";
    }
    std::string assumed;
    for (std::size_t i = 0; i < missing.size(); ++i) {
        grid_->set(assumption->cells[i], missing[i]);
        const std::string_view name = missing[i] == Tile::Start ? "start" : "exit";
        assumed += fmt::format("{}the {} at {}", i > 0 ? " and " : "", name, spell(assumption->cells[i]));
    }
    if (const auto doubt = coordinates.against(*grid_)) {
        for (const Cell cell : assumption->cells) grid_->set(cell, Tile::Floor);
        reporter_->ask(*doubt,
                       "these numbers may be coordinates, whose order and base differ from file to file",
                       "pass both --start ROW,COL and --exit ROW,COL, counted from 0");
        return {};
    }
    hasAssumed_ = true;
    reporter_->report(Severity::Note, {}, fmt::format("assumed {}, as {}", assumed, assumption->reason));
    return {};
}

}  // namespace clew
