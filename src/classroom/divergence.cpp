#include "classroom/divergence.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/words.hpp"
#include "maze/cursor.hpp"

namespace clew {
namespace {

bool differsAt(Cell cell, const AnswerTable& table, const AnswerTable& right, const Board& board) {
    return table.at(cell) != right.at(cell) && (table.at(cell) != '2' || board.grid().at(cell) != Tile::Exit);
}

template <class Test>
std::optional<Cell> firstCell(const Grid& grid, Test holds) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (holds(Cell{row, col})) return Cell{row, col};
        }
    }
    return std::nullopt;
}

Divergence otherDigit(Cell cell, char digit, char rightDigit, std::size_t step) {
    constexpr std::array meanings{"unvisited", "wall", "route", "dead end", "no classic mark"};
    return {fmt::format("At {} it has {} ({}), where the solver has {} ({}).", spell(cell), digit,
                        meanings[std::min(digit - '0', 4)], rightDigit, meanings[rightDigit - '0']),
            step, cell};
}

/// A place that the search comes to, the way that it goes there, and how many steps come before.
struct Arrival {
    Cell cell;
    Direction way;
    std::uint32_t step;
};

struct Itineraries {
    std::vector<Arrival> route;
    std::vector<Arrival> walk;
    std::vector<Arrival> visits;
    /// What is pushed and what is popped, once where that is the same.
    std::vector<Arrival> changes;
};

Itineraries itinerariesOf(const Board& board, const Trace& trace) {
    Itineraries all;
    for (Cursor cursor(board, trace); !cursor.atEnd();) {
        const auto step = static_cast<std::uint32_t>(cursor.played());
        const Cursor::Event event = cursor.forward();
        const Arrival arrival{board.cell(cursor.head()), trace.steps[step].heading(), step};
        all.walk.push_back(arrival);
        const Cell changed = board.cell(event.position);
        if (all.changes.empty() || all.changes.back().cell != changed)
            all.changes.push_back({changed, arrival.way, step});
        if (event.kind == Cursor::Event::Kind::Push) {
            all.visits.push_back(arrival);
            all.route.push_back(arrival);
        } else {
            all.route.pop_back();
        }
    }
    return all;
}

std::string inWords(const Board& board, Cell /*from*/, Cell to) {
    return fmt::format(fmt::runtime(board.grid().at(to) == Tile::Wall ? "into the wall at {}" : "to {}"),
                       spell(to));
}

std::string inWords(const Board& board, Cell from, Direction way) {
    return fmt::format(
        fmt::runtime(board.grid().at(neighbour(from, way)) == Tile::Wall ? "{}, into a wall" : "{}"),
        nameOf(way));
}

/// Holds the items against the itinerary that they follow longest.
template <class Item>
std::optional<Divergence> divergenceFrom(std::span<const Item> items, Item Arrival::*itemOf,
                                         std::span<const std::span<const Arrival>> itineraries,
                                         const Board& board, const Trace& trace) {
    const auto agreed = [&](std::span<const Arrival> itinerary) {
        return static_cast<std::size_t>(std::ranges::mismatch(items, itinerary, {}, {}, itemOf).in1 -
                                        items.begin());
    };
    const auto isWhole = [&](std::span<const Arrival> itinerary) {
        return itinerary.size() == items.size() && agreed(itinerary) == items.size();
    };
    if (std::ranges::any_of(itineraries, isWhole)) return std::nullopt;
    const std::span<const Arrival> right = *std::ranges::max_element(itineraries, {}, agreed);
    const std::size_t count = agreed(right);
    const Cell from = count == 0 ? board.cell(board.start()) : right[count - 1].cell;
    const bool solverEnds = count == right.size();
    const char* sentence = count == items.size() ? "After {0}, at {1}, it stops, where the solver goes {3}."
                           : !solverEnds ? "After {0}, at {1}, it goes {2}, where the solver goes {3}."
                           : trace.solution.solved
                               ? "After {0}, at {1}, it goes {2}, where the solver is out."
                               : "After {0}, at {1}, it goes {2}, but there is no way out.";
    return Divergence{fmt::format(fmt::runtime(sentence), plural(count, "{} move", "{} moves"), spell(from),
                                  count < items.size() ? inWords(board, from, items[count]) : "",
                                  solverEnds ? "" : inWords(board, from, right[count].*itemOf)),
                      solverEnds ? trace.steps.size() : right[count].step,
                      solverEnds ? from : right[count].cell};
}

}  // namespace

bool isSameTable(const AnswerTable& table, const AnswerTable& right, const Board& board) {
    return table.fits(board.grid()) &&
           !firstCell(board.grid(), [&](Cell cell) { return differsAt(cell, table, right, board); });
}

std::optional<Divergence> divergenceOf(const AnswerTable& table, const AnswerTable& right, const Board& board,
                                       const Trace& trace) {
    const Grid& grid = board.grid();
    if (!table.fits(grid)) {
        return Divergence{fmt::format("Its table has {} rows of {}, and the maze has {} rows of {}.",
                                      table.rows, table.cols, grid.rows(), grid.cols())};
    }
    const auto differs = [&](Cell cell) {
        return grid.contains(cell) && differsAt(cell, table, right, board);
    };
    const auto at = [&](Cell cell, std::size_t step) {
        return otherDigit(cell, table.at(cell), right.at(cell), step);
    };
    const std::optional<Cell> first = firstCell(grid, differs);
    if (!first) return std::nullopt;
    if (!table.hasWallsOf(grid)) {
        const auto wall =
            firstCell(grid, [&](Cell cell) { return (table.at(cell) == '1') != (right.at(cell) == '1'); });
        return Divergence{at(*wall, 0).sentence + " It may be of another maze.", 0, wall};
    }

    for (Cursor cursor(board, trace); !cursor.atEnd();) {
        const std::size_t step = cursor.played();
        const Cell from = board.cell(cursor.head());
        const Cursor::Event event = cursor.forward();
        const Cell cell = board.cell(event.position);
        // Where both have been, they differ only once the solver backs out, or if it never does.
        const bool isPush = event.kind == Cursor::Event::Kind::Push;
        if (differs(cell) && (!isPush || table.at(cell) != '2')) return at(cell, step);
        if (!isPush || right.at(cell) != '2') continue;
        for (const Direction way : allDirections) {
            const Cell passed = neighbour(from, way);
            if (differs(passed) && right.at(passed) == '0') return at(passed, step);
        }
    }
    return at(*first, *first == board.cell(board.start()) ? 0 : trace.steps.size());
}

std::optional<Divergence> divergenceOf(std::vector<Cell> cells, bool isCalledRoute, const Board& board,
                                       const Trace& trace) {
    const Cell start = board.cell(board.start());
    // A stack that is emptied prints its route from the exit.
    if (cells.front() != start && (cells.back() == start || board.grid().at(cells.front()) == Tile::Exit))
        std::ranges::reverse(cells);
    const Itineraries all = itinerariesOf(board, trace);
    const std::array<std::span<const Arrival>, 4> allowed{all.route, all.visits, all.walk, all.changes};
    return divergenceFrom<Cell>(std::span(cells).subspan(cells.front() == start ? 1 : 0), &Arrival::cell,
                                std::span(allowed).first(isCalledRoute ? 1 : allowed.size()), board, trace);
}

std::optional<Divergence> divergenceOf(const std::vector<Direction>& moves, bool isCalledRoute,
                                       const Board& board, const Trace& trace) {
    const Itineraries all = itinerariesOf(board, trace);
    const std::array<std::span<const Arrival>, 2> allowed{all.route, all.walk};
    return divergenceFrom<Direction>(
        moves, &Arrival::way, std::span(allowed).first(isCalledRoute ? 1 : allowed.size()), board, trace);
}

std::optional<Divergence> firstUnmarking(const Board& board, const Trace& trace) {
    for (Cursor cursor(board, trace); !cursor.atEnd();) {
        const Cursor::Event event = cursor.forward();
        if (event.kind == Cursor::Event::Kind::Pop)
            return otherDigit(board.cell(event.position), '0', '3', cursor.played() - 1);
    }
    return std::nullopt;
}

}  // namespace clew
