// All that the editor works out after a stroke, against a frame at 60 a second, and Suggest against that.

#include "bench/compare.hpp"
#include "game/editor/analysis.hpp"
#include "game/editor/document.hpp"
#include "game/editor/suggestions.hpp"

namespace clew::bench {
namespace {

constexpr double frameMilliseconds = 1000.0 / 60;

/// Caves with many loops, where one tile of floor has become `filling`, or most if that is ice.
Level cavesOf(GridSize size, int keys, Tile filling = Tile::Floor) {
    Level level = generated({.rows = size.rows,
                             .cols = size.cols,
                             .style = MazeStyle::Caves,
                             .seed = 5,
                             .loopPercent = 60,
                             .keys = keys});
    int floor = 0;
    for (int row = 0; row < size.rows; ++row) {
        for (Tile& tile : level.grid.row(row)) {
            if (tile != Tile::Floor) continue;
            if (++floor == size.cols * 4 || (filling == Tile::Ice && floor % 3 > 0)) tile = filling;
        }
    }
    return level;
}

void addInsight(const std::string& name, const std::function<Level(GridSize)>& make, GridSize large) {
    for (const GridSize size : {GridSize{21, 41}, large}) {
        add("Insight_vs_frame/" + name + "/" + std::to_string(size.cols) + "x" + std::to_string(size.rows), 9,
            [=](benchmark::State& state) {
                const Level level = make(size);
                compare(
                    state,
                    [&] {
                        return millisecondsOf(
                            [&] { analysing(level, Insight::Best).finish().lint.stats.value(); });
                    },
                    [] { return frameMilliseconds; });
            });
    }
    add("Suggest_vs_insight/" + name, 1, [=](benchmark::State& state) {
        const Board board = Board::make(make({21, 41})).value();
        compare(
            state, [&] { return millisecondsOf([&] { suggesting(board).finish(); }); },
            [&] { return millisecondsOf([&] { analysing(board.level(), Insight::Best).finish(); }); });
    });
}

const bool insightRegistered = [] {
    constexpr GridSize tenfold{67, 129};
    addInsight(
        "plain", [](GridSize size) { return cavesOf(size, 0); }, tenfold);
    addInsight(
        "keys", [](GridSize size) { return cavesOf(size, 4); }, tenfold);
    addInsight(
        "ice", [](GridSize size) { return cavesOf(size, 0, Tile::Ice); }, tenfold);
    addInsight("minotaur", [](GridSize size) { return cavesOf(size, 0, Tile::Minotaur); }, {65, 65});
    addInsight("minotaur_and_keys", [](GridSize size) { return cavesOf(size, 4, Tile::Minotaur); }, {65, 65});
    addInsight("building",
               [](GridSize size) {
                   Level level = cavesOf(size, 0);
                   level.header.walls = 1;
                   return level;
               },
               {67, 85});
    return true;
}();

}  // namespace
}  // namespace clew::bench
