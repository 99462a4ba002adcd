#include "game/lab/narration.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/words.hpp"

namespace clew {
namespace {

/// In the order of `Obstacle`. The solver takes the first move that it can, so one that it passed over and
/// that nothing blocks leads to a visited position.
constexpr std::array refusals{"{} is visited", "{} is a wall", "{} is locked", "{} is against an arrow",
                              "{} is caught"};
/// For no, one, two and three refused moves. The fourth blank is the move taken.
constexpr std::array reasons{"{3} comes first and is open", "{0}", "{0} and {1}", "{0}, {1} and {2}"};

std::string ending(const Board& board, const Solution& solution) {
    if (!solution.solved) return "Back at the start with nothing left to try: there is no way out.";
    // With the Minotaur, one tile can be a dead end many times over.
    return fmt::format("Out! The stack is the route: {}, after backing out of {}.",
                       plural(solution.route.size(), "{} move", "{} moves"),
                       board.hasMinotaur() ? plural(solution.deadEnds, "{} position", "{} positions")
                                           : plural(solution.deadEnds, "{} tile", "{} tiles"));
}

/// Its blanks are the reason and the direction.
std::string_view sentenceFor(const Board& board, const Move& move) {
    if (board.isExit(move.to)) return "{}, so go {}, to the exit.";
    if (move.pickedUp() != 0) return "{}, so go {} and take the key.";
    if (move.tookPortal()) return "{}, so go {}, through the portal.";
    if (move.to.isHunted() && move.to.minotaur() != move.from.minotaur())
        return "{}, so go {}. The Minotaur follows.";
    return move.slid ? "{}, so go {}, across the ice." : "{}, so go {}.";
}

}  // namespace

Thought explain(const Board& board, Strategy strategy, const Trace& trace, const Cursor& cursor) {
    if (cursor.atEnd()) return {ending(board, trace.solution)};
    const auto stack = cursor.stack();
    const Step step = trace.steps[cursor.played()];
    if (step.kind() != Step::Kind::Push) {
        const Cell back = board.cell(stack[stack.size() - 2]);
        return {fmt::format("No way on: back to ({}, {}).", back.row, back.col),
                {allDirections.begin(), allDirections.end()}};
    }

    const Position top = stack.back();
    const Direction move = step.move();
    if (strategy.peek && board.isExit(board.after(top, move))) {
        return {fmt::format("A peek shows the exit one move away, so go {}.", nameOf(move)), {}, move};
    }
    Thought thought{.refused = {strategy.order.begin(), std::ranges::find(strategy.order, move)},
                    .taken = move};
    std::array<std::string, 3> clauses;
    std::ranges::transform(thought.refused, clauses.begin(), [&](Direction refused) {
        return fmt::format(
            fmt::runtime(refusals[static_cast<std::size_t>(board.move(top, refused).obstacle)]),
            nameOf(refused));
    });
    const std::string reason = fmt::format(fmt::runtime(reasons[thought.refused.size()]), clauses[0],
                                           clauses[1], clauses[2], nameOf(move));
    thought.sentence = capitalised(
        fmt::format(fmt::runtime(sentenceFor(board, board.move(top, move))), reason, nameOf(move)));
    return thought;
}

}  // namespace clew
