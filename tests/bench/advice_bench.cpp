// A nudge and a review, after 100,000 moves on a 2001 by 2001 level, against one shortest-route search.

#include <random>

#include "bench/compare.hpp"
#include "game/play/play.hpp"
#include "game/play/review.hpp"

namespace clew::bench {
namespace {

constexpr int levelSide = 2001;
constexpr std::size_t runLength = 100'000;

/// A player who keeps on where they can, and takes any turning at a fork.
std::string wanderingOn(const Board& board) {
    std::mt19937 random(1);
    Run run(board);
    for (Position previous = run.position(); run.steps() < runLength;) {
        const Direction way = allDirections[random() % 4];
        const Position to = board.after(run.position(), way);
        if (to == run.position() || board.isExit(to) || (to == previous && random() % 16 != 0)) continue;
        previous = run.position();
        run.step(actionOf(way));
    }
    return run.moves();
}

Level withIce(Level level) {
    std::mt19937 random(2);
    for (int row = 1; row < levelSide; row += 2) {
        // Only between junctions, so that the way out stays.
        for (int col = 2; col < levelSide; col += 2) {
            if (level.grid.at({row, col}) == Tile::Floor && random() % 2 == 0)
                level.grid.set({row, col}, Tile::Ice);
        }
    }
    return level;
}

void addAdvice(const std::string& name, const std::function<Level()>& make) {
    using Work = std::function<void(const PuzzlePtr&, Play&)>;
    const auto against = [make](const Work& work) {
        return [make, work](benchmark::State& state) {
            const PuzzlePtr puzzle = makingPuzzle(Board::make(make()).value()).finish();
            const auto play = Play::resuming(puzzle, wanderingOn(puzzle->board)).finish();
            compare(
                state, [&] { return millisecondsOf([&] { work(puzzle, *play); }); },
                [&] { return millisecondsOf([&] { shortestLength(puzzle->board).value(); }); });
        };
    };
    add("Nudge_vs_shortest/" + name, 5, against([](const PuzzlePtr& puzzle, Play& play) {
            play.showNudge(Distances::measuring(puzzle->board).finish(), {});
        }));
    add("Review_vs_shortest/" + name, 5, against([](const PuzzlePtr& puzzle, const Play& play) {
            Review::making(puzzle, play.run().moves(), "").finish();
        }));
}

const bool adviceRegistered = [] {
    addAdvice("perfect", [] { return generated({.rows = levelSide, .cols = levelSide, .seed = 5}); });
    addAdvice("loops",
              [] { return generated({.rows = levelSide, .cols = levelSide, .seed = 5, .loopPercent = 50}); });
    addAdvice("keys",
              [] { return generated({.rows = levelSide, .cols = levelSide, .seed = 5, .keys = keyKinds}); });
    addAdvice("ice", [] { return withIce(generated({.rows = levelSide, .cols = levelSide, .seed = 5})); });
    return true;
}();

}  // namespace
}  // namespace clew::bench
