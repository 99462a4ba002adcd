// Times both searches on the largest level that a browser takes. It is built natively and for the browser,
// and tests/web/bench.py compares the two.

#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/format.h>

#include "generators/generate.hpp"
#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a failure may end the probe.
int main() {
    using namespace clew;
    for (const Recipe& recipe :
         {Recipe{.style = MazeStyle::Backtracker}, Recipe{.style = MazeStyle::Kruskal, .loopPercent = 20},
          Recipe{.style = MazeStyle::Kruskal, .loopPercent = 20, .keys = 4}}) {
        Recipe sized = recipe;
        sized.rows = sized.cols = 1'001;
        const Board board = Board::make(generating(sized).finish().value()).value();
        std::vector<double> times(21);
        std::size_t steps = 0;
        for (double& time : times) {
            const auto began = std::chrono::steady_clock::now();
            steps = solving(board, board.header().strategy).finish().steps +
                    measuringShortest(board).finish().value();
            time =
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
        }
        std::ranges::sort(times);
        fmt::print("probe {} with {} keys: {} steps in {:.2f} ms\n", infoOf(recipe.style).name, recipe.keys,
                   steps, times[times.size() / 2]);
    }
}
