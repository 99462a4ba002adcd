#include "game/lab/narration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/words.hpp"

namespace clew {
namespace {

/// The solver takes the first move that it can, so a move that it passed over and that is not blocked
/// leads to a visited position.
std::string_view whyRefused(const Board& board, Position from, Direction move) {
    if (board.landing(from, move) != from.tile()) return "is visited";
    const Cell cell = board.cell(from);
    const Tile ahead = board.grid().at(neighbour(cell, move));
    if (ahead == Tile::Wall) return "is a wall";
    if (isDoor(ahead) && (from.keys() & keyOf(ahead)) == 0) return "is locked";
    return "is against an arrow";
}

std::string ending(const Solution& solution) {
    if (!solution.solved) return "Back at the start with nothing left to try: there is no way out.";
    return fmt::format("Out! The stack is the route: {}, after {}.", counted(solution.route.size(), "move"),
                       counted(solution.deadEnds, "dead end"));
}

std::string_view effectOf(const Board& board, Position from, Direction move) {
    const Position to = board.move(from, move);
    if (board.isExit(to)) return ", to the exit";
    if (to.keys() != from.keys()) return " and take the key";
    if (to.tile() != board.landing(from, move)) return ", through the portal";
    return board.grid().at(neighbour(board.cell(from), move)) == Tile::Ice ? ", across the ice" : "";
}

}  // namespace

Thought explain(const Board& board, Strategy strategy, const Trace& trace, const Cursor& cursor) {
    if (cursor.atEnd()) return {ending(trace.solution)};
    const auto stack = cursor.stack();
    const Step step = trace.steps[cursor.played()];
    if (step.kind() != Step::Kind::Push) {
        const Cell back = board.cell(stack[stack.size() - 2]);
        return {fmt::format("No way on: back to ({}, {}).", back.row, back.col),
                {allDirections.begin(), allDirections.end()}};
    }

    const Position top = stack.back();
    const Direction move = step.move();
    if (strategy.peek && board.isExit(board.move(top, move))) {
        return {fmt::format("A peek shows the exit one move away, so go {}.", nameOf(move)), {}, move};
    }
    Thought thought{.refused = {strategy.order.begin(), std::ranges::find(strategy.order, move)},
                    .taken = move};
    for (const Direction refused : thought.refused) {
        if (refused != thought.refused.front())
            thought.sentence += refused == thought.refused.back() ? " and " : ", ";
        thought.sentence += fmt::format("{} {}", nameOf(refused), whyRefused(board, top, refused));
    }
    if (thought.refused.empty()) thought.sentence = fmt::format("{} comes first and is open", nameOf(move));
    thought.sentence = capitalised(
        fmt::format("{}, so go {}{}.", thought.sentence, nameOf(move), effectOf(board, top, move)));
    return thought;
}

}  // namespace clew
