#include <algorithm>

#include <fmt/format.h>

#include "base/words.hpp"
#include "classroom/model_answer.hpp"

namespace clew {
namespace {

/// One thing that a list may mean, as cells from the start on.
struct Walk {
    std::vector<Cell> cells;
    /// Positions may leave out the exit.
    bool mayLackExit = false;
    /// It sets out from the start as it is printed, so a fault in it is the program's.
    bool setsOut = false;

    bool is(const std::vector<Cell>& model) const {
        return cells == model ||
               (mayLackExit && std::ranges::equal(cells, std::span(model).first(model.size() - 1)));
    }
};

/// A move that cannot be made ends it, on the tile in the way.
std::vector<Cell> cellsOf(std::span<const Direction> moves, const Board& board) {
    std::vector cells{board.cell(board.start())};
    for (Position at = board.start(); const Direction way : moves) {
        const bool isBlocked = board.after(at, way) == at;
        at = board.after(at, way);
        cells.push_back(isBlocked ? neighbour(board.cell(at), way) : board.cell(at));
        if (isBlocked) break;
    }
    return cells;
}

/// From either end; positions counted from 0 or 1, and moves from the exit either way round.
std::vector<Walk> walksOf(PrintedList list, const Board& board, bool isTurned = false) {
    const Cell start = board.cell(board.start());
    for (Cell& cell : list.cells) cell = isTurned ? Cell{cell.col, cell.row} : cell;
    for (Direction& way : list.moves) way = isTurned ? transposed(way) : way;
    const bool surelyCountsFromOne = board.grid().at({start.row + 1, start.col + 1}) == Tile::Wall;
    std::vector<Walk> walks;
    for (int nth = 0; nth < 4; ++nth) {
        if (list.moves.empty()) {
            const bool isFromExit = nth % 2 == 1 && board.grid().at(list.cells.back()) == Tile::Exit;
            Walk& walk = walks.emplace_back(Walk{
                list.cells, true,
                list.cells[0] == start && (nth % 2 == 0 || isFromExit) && (nth < 2 || surelyCountsFromOne)});
            if (list.cells[0] != start) walk.cells.insert(walk.cells.begin(), start);
        } else if (nth != 2) {
            walks.push_back({cellsOf(list.moves, board), false, nth == 0});
        }
        std::ranges::reverse(list.cells);
        std::ranges::reverse(list.moves);
        for (Cell& cell : list.cells) cell = nth == 1 ? Cell{cell.row - 1, cell.col - 1} : cell;
        for (Direction& way : list.moves) way = nth == 1 ? opposite(way) : way;
    }
    return walks;
}

bool anyIs(std::span<const Walk> walks, const std::vector<Cell>& model) {
    return std::ranges::any_of(walks, [&](const Walk& walk) { return walk.is(model); });
}

/// Plays a walk by the level's rules. Gives its moves if it gets out, 0 if it stops short or meets a wall,
/// and nothing if it jumps or goes on past an exit, where it may be no one list.
std::optional<std::size_t> movesOut(const Walk& walk, const Board& board) {
    Position at = board.start();
    const auto moveTo = [&](auto isGoal) {
        const auto* way = std::ranges::find_if(allDirections, [&](Direction each) {
            return board.after(at, each) != at && isGoal(board.after(at, each));
        });
        if (way != allDirections.end()) at = board.after(at, *way);
        return way != allDirections.end();
    };
    const auto jumps = [](Cell from, Cell to) { return tilesApart(from, to) != 1; };
    for (auto next = walk.cells.begin() + 1; next != walk.cells.end(); ++next) {
        if (board.isExit(at)) return std::nullopt;
        if (moveTo([&](Position to) { return board.cell(to) == *next; })) continue;
        return std::adjacent_find(next - 1, walk.cells.end(), jumps) == walk.cells.end()
                   ? std::optional<std::size_t>(0)
                   : std::nullopt;
    }
    if (board.isExit(at)) return walk.cells.size() - 1;
    return walk.mayLackExit && moveTo([&](Position to) { return board.isExit(to); }) ? walk.cells.size() : 0;
}

/// Holds the cells against the route or the whole walk, whichever they follow longer.
Marking divergenceOf(const std::vector<Cell>& cells, const Rubric& rubric) {
    const auto agreed = [&](const std::vector<Cell>& model) -> std::size_t {
        return std::ranges::mismatch(cells, model).in1 - cells.begin();
    };
    const bool walks = agreed(rubric.right.walk) > agreed(rubric.right.route);
    const std::vector<Cell>& model = walks ? rubric.right.walk : rubric.right.route;
    const std::size_t count = agreed(model);
    const auto nextOf = [&](const std::vector<Cell>& list) {
        if (count == list.size()) return std::string("stops");
        const bool isWall = rubric.board.grid().at(list[count]) == Tile::Wall;
        return fmt::format(fmt::runtime(isWall ? "goes into the wall at {}" : "goes to {}"),
                           spell(list[count]));
    };
    return {.verdict = Verdict::Wrong,
            .parting = fmt::format("After {}, at {}, it {}, where the solver {}.",
                                   plural(count - 1, "{} move", "{} moves"), spell(cells[count - 1]),
                                   nextOf(cells), nextOf(model)),
            .place = model[std::min(count, model.size() - 1)],
            .step = walks ? count - 1 : rubric.right.lastStepFrom(cells[count - 1])};
}

/// By the rubric alone, without looking for a cause.
Marking markWalks(std::span<const Walk> walks, const Rubric& rubric) {
    if (rubric.accept == Accept::Solver &&
        (anyIs(walks, rubric.right.route) || anyIs(walks, rubric.right.walk)))
        return {};
    Marking marks{Verdict::Check, "Its last list is no unbroken walk from the start."};
    for (const Walk& walk : walks) {
        const std::optional<std::size_t> moves = movesOut(walk, rubric.board);
        if (rubric.accept != Accept::Solver && moves > 0U) return rubric.markRoute(*moves);
        if (!moves || !walk.setsOut || marks.verdict == Verdict::Wrong) continue;
        marks = rubric.accept == Accept::Solver
                    ? divergenceOf(walk.cells, rubric)
                    : Marking{Verdict::Wrong, "It meets a wall, or stops short of the exit."};
    }
    return marks;
}

}  // namespace

Task<std::optional<Marking>> markingLists(const Answer& answer, const Rubric& rubric) {
    const Board& board = rubric.board;
    const auto isRight = [&](const PrintedList& list) {
        return markWalks(walksOf(list, board), rubric).isRight();
    };
    // Two positions may only name the start and the exit.
    std::vector<PrintedList> lists =
        listsIn(answer.text(), std::clamp<std::size_t>(rubric.shortest.value_or(3), 1, 3));
    std::erase_if(lists, [&](const PrintedList& list) { return list.isLoose && !isRight(list); });
    if (lists.empty()) co_return std::nullopt;
    const std::vector<Walk> walks = walksOf(lists.back(), board);
    Marking marks = markWalks(walks, rubric);
    if (marks.isRight()) co_return marks;
    for (const MistakenSearch& search : mistakenSearches(rubric.strategy)) {
        if (rubric.accept != Accept::Solver || marks.cause) break;
        const ModelAnswer model = co_await ModelAnswer::making(board, search.strategy);
        if (!anyIs(walksOf(lists.back(), board, search.mistake == Mistake::Swapped), model.route)) continue;
        if (marks.verdict != Verdict::Wrong) marks = divergenceOf(walks[0].cells, rubric);
        marks.cause = search.mistake;
        marks.reason = search.explanation;
    }
    if (!marks.cause && (anyIs(walks, rubric.right.visits) || lists.back().moves == rubric.right.pushes))
        marks = {Verdict::Check, "It lists every visit in turn, as a program that never pops also does."};
    if (marks.verdict == Verdict::Wrong && std::ranges::any_of(lists, isRight))
        marks = {Verdict::Check, "Its last list is wrong, but an earlier one is right."};
    co_return marks;
}

}  // namespace clew
