#include "game/lab/narration.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/words.hpp"
#include "maze/queue_search.hpp"
#include "maze/wall_follower.hpp"

namespace clew {
namespace {

/// In the order of `Obstacle`. The solver takes the first move that it can, so one that it passed over and
/// that nothing blocks leads to a visited position.
constexpr std::array refusals{"{} is visited",          "{} is a wall", "{} is locked",
                              "{} is against an arrow", "{} is caught", "{} is thread"};
/// For no, one, two and three refused moves. The fourth blank is the move taken.
constexpr std::array reasons{"{3} comes first and is open", "{0}", "{0} and {1}", "{0}, {1} and {2}"};

std::string ending(const Board& board, const Solution& solution) {
    if (!solution.solved) return "Back at the start with nothing left to try: there is no way out.";
    if (board.hasSolidThread())
        return fmt::format("Out! The stack is the route: {}, after laying and taking up {} more.",
                           plural(solution.route.size(), "{} move", "{} moves"), grouped(solution.deadEnds));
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
    if (move.movesMinotaur()) return "{}, so go {}. The Minotaur follows.";
    return move.slid ? "{}, so go {}, across the ice." : "{}, so go {}.";
}

Thought explainBacktracker(const Board& board, Strategy strategy, const Cursor& cursor) {
    const Trace& trace = cursor.trace();
    if (cursor.atEnd()) return {ending(board, trace.solution)};
    const auto stack = cursor.stack();
    const Step step = trace.steps[cursor.played()];
    if (step.kind() != Step::Kind::Push) {
        const Cell back = board.cell(stack[stack.size() - 2]);
        const char* sentence = board.hasSolidThread()
                                   ? "No way on: take up the thread, and its marks, back to {}."
                                   : "No way on: back to {}.";
        return {fmt::format(fmt::runtime(sentence), spell(back)),
                {allDirections.begin(), allDirections.end()}};
    }

    const Position top = stack.back();
    const Direction move = step.move();
    if (strategy.peek && board.isExit(board.after(top, move))) {
        return {fmt::format("A peek shows the exit one move away, so go {}.", nameOf(move)), {}, {move}};
    }
    Thought thought{.refused = {strategy.order.begin(), std::ranges::find(strategy.order, move)},
                    .taken = {move}};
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

std::string inMoves(std::size_t count) {
    return plural(count, "{} move", "{} moves");
}

Thought explainQueue(const QueueCursor& cursor) {
    const QueueSearch& search = cursor.search();
    const Board& board = search.board();
    if (cursor.atEnd()) {
        return {cursor.solution().solved ? fmt::format("Out! Nothing in the queue can beat this route of {}.",
                                                       inMoves(cursor.solution().route.size()))
                                         : "The queue is empty: there is no way out."};
    }
    const QueueSearch::Turn turn = search.next();
    const std::string place = spell(board.cell(turn.taken));
    const std::uint32_t moves = search.movesTo(turn.taken);
    if (board.isExit(turn.taken))
        return {fmt::format("Take {} from the queue: it is the exit, {} out.", place, inMoves(moves))};

    Thought thought;
    std::array<std::string, 4> queued;
    for (const Direction way : search.order()) {
        if ((turn.queued & bitOf(way)) == 0) continue;
        queued[thought.taken.size()] = spell(board.cell(board.retrace(turn.taken, way)));
        thought.taken.push_back(way);
    }
    constexpr std::array outcomes{"Nothing beside it is new.", "Queue {0}.", "Queue {0} and {1}.",
                                  "Queue {0}, {1} and {2}.", "Queue all four beside it."};
    const auto guess = search.guessFrom(turn.taken);
    thought.sentence = fmt::format(
        "{} {}{}",
        guess ? fmt::format("Take {}: {} so far + {} guessed = {}, and none is less.", place, moves, *guess,
                            moves + *guess)
              : fmt::format("Take {}, {} out, which has waited longest.", place, inMoves(moves)),
        fmt::format(fmt::runtime(outcomes[thought.taken.size()]), queued[0], queued[1], queued[2]),
        turn.shortened != 0 ? " This way is shorter than one found before." : "");
    return thought;
}

Thought explainWallFollower(const WallCursor& cursor) {
    if (cursor.atEnd()) {
        return {cursor.solution().solved ? fmt::format("Out, after {}, without remembering a single tile.",
                                                       plural(cursor.length(), "{} step", "{} steps"))
                : cursor.circles()
                    ? "It has left this place the same way before, so it would go in circles for ever."
                    : "Every move from here is blocked, so it is stuck."};
    }
    const Direction move = cursor.trace().steps[cursor.played()].heading();
    if (!cursor.hasWall())
        return {fmt::format("No wall is at hand yet, so keep going {}.", compassNameOf(move)), {}, {move}};
    // In the order of `movesByHand`.
    constexpr std::array sentences{"The right hand finds a gap, so turn right and go {}.",
                                   "The wall is at the right hand, so keep going {}.",
                                   "Right and ahead are blocked, so turn left and go {}.",
                                   "Right, ahead and left are blocked, so turn round and go {}."};
    const Order tries = movesByHand(cursor.heading());
    const std::vector refused(tries.begin(), std::ranges::find(tries, move));
    return {fmt::format(fmt::runtime(sentences[refused.size()]), compassNameOf(move)), refused, {move}};
}

}  // namespace

Thought explain(const ShownSearch& search) {
    return search.visit([](const QueueCursor& queue) { return explainQueue(queue); },
                        [](const WallCursor& follower) { return explainWallFollower(follower); },
                        [&](const Cursor& stack) {
                            return explainBacktracker(search.board(), search.plan().strategy, stack);
                        });
}

std::string lessonOf(const ShownSearch& search) {
    const Board& board = search.board();
    if (!board.hasSolidThread() || search.plan().algorithm != Algorithm::Backtracker) return {};
    return fmt::format(
        "A tile that fails one thread may suit the next, so marks must come off. The cost: {} tiles make {} "
        "positions. Each number counts the tries there.",
        board.grid().openTiles(), grouped(board.listedPositions()));
}

std::string standingOf(const ShownSearch& search) {
    const SearchCursor& cursor = search.cursor();
    if (!cursor.atEnd())
        return fmt::format("step {} of {}", grouped(cursor.played()), grouped(cursor.length()));
    const char* failure = search.visit(
        [](const WallCursor& follower) {
            return follower.circles() ? "in circles after {}" : "stuck after {}";
        },
        [](const SearchCursor&) { return "no way out, in {}"; });
    const char* standing = cursor.solution().solved ? "out in {}, with a route of {}" : failure;
    return fmt::format(fmt::runtime(standing), plural(cursor.length(), "{} step", "{} steps"),
                       inMoves(cursor.solution().route.size()));
}

}  // namespace clew
