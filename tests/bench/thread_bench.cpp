// Opening a level with a solid thread at its limit, against a plain one with a tile for each of its
// positions.

#include <cmath>

#include "bench/compare.hpp"
#include "game/session/puzzle.hpp"
#include "import/reader.hpp"
#include "notation/level_text.hpp"

namespace clew::bench {
namespace {

double openingTime(const std::string& text) {
    return millisecondsOf([&] {
        if (auto board = readLevelText(text, {}).takeBoard()) makingPuzzle(std::move(*board)).finish();
    });
}

void addOpening(const std::string& name, const std::string& rows) {
    add("Solid_thread_vs_plain/" + name, 21, [text = "thread: solid\n\n" + rows](benchmark::State& state) {
        const auto board = readLevelText(text, {}).takeBoard();
        const auto positions =
            static_cast<double>(board ? board->listedPositions() : mostPositionsWithSolidThread);
        const int side = static_cast<int>(std::sqrt(positions));
        const std::string plain = writeLevel(generated({.rows = side, .cols = side, .seed = 1}));
        compare(
            state, [&] { return openingTime(text); }, [&] { return openingTime(plain); });
        state.counters["positions"] = positions;
    });
}

const bool threadsRegistered = [] {
    addOpening("opened", "S.#....\n...#..#\n.......\n.#.....\n...#...\n#.#....\n#....#E\n");
    addOpening("hunted",
               "S........\n.........\n#.#...#..\n..#.#..#.\n..###..M.\n.....#..#\n.........\n.#...#.#.\n....."
               ".##E\n");
    addOpening("no_way_out", "S.#....\n...#..#\n.......\n.#.....\n...#...\n#.#...#\n#....#E\n");
    addOpening("refused", "S.......\n........\n........\n........\n........\n........\n........\n.......E\n");
    return true;
}();

}  // namespace
}  // namespace clew::bench
