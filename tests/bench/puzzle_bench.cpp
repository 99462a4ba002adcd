// A building level's best against trying every set of walls, and at each limit against one run of the solver.

#include <algorithm>
#include <cmath>
#include <random>

#include "bench/compare.hpp"
#include "maze/best_build.hpp"
#include "support/every_build.hpp"

namespace clew::bench {
namespace {

/// A room with so many tiles of ground, where the solver takes a third as many steps or more.
Board roomOf(std::size_t ground, int walls, std::string_view mix) {
    const auto share = static_cast<double>(std::ranges::count_if(
                           mix, [](char symbol) { return isGround(*tileOf(symbol)); })) /
                       static_cast<double>(mix.size());
    const int side = static_cast<int>(std::sqrt(static_cast<double>(ground) / share)) + 1;
    for (std::mt19937 random(1);;) {
        Level level{{.strategy = {allOrders()[random() % 24]}, .walls = walls}, Grid(side, side, Tile::Wall)};
        std::size_t left = ground;
        for (int tile = 0; left > 0 && tile < side * side; ++tile) {
            const Tile drawn = *tileOf(mix[random() % mix.size()]);
            level.grid.set({tile / side, tile % side}, drawn);
            left -= isGround(drawn) ? 1 : 0;
        }
        level.grid.set({0, 0}, Tile::Start);
        level.grid.set({side / 2, side / 2}, Tile::Exit);
        Board board = Board::make(std::move(level)).value();
        const Solution solution = solve(board, board.header().strategy);
        if (solution.solved && 3 * solution.steps >= ground) return board;
    }
}

void addBest(const std::string& name, std::string_view mix) {
    const auto best = [](const Board& board) {
        return millisecondsOf([&] { findingBestBuild(board).finish().value(); });
    };
    for (const auto& [walls, ground] : {std::pair{3, 150}, {4, 80}}) {
        add("Every_set_vs_best/" + name + "/" + std::to_string(walls), 1,
            [=, walls = walls, ground = ground](benchmark::State& state) {
                const Board board = roomOf(ground, walls, mix);
                compare(
                    state, [&] { return millisecondsOf([&] { test::bestOfEveryBuild(board).value(); }); },
                    [&] { return best(board); });
            });
    }
    for (int walls = 1; walls <= maxWalls; ++walls) {
        add("Best_at_limit_vs_solver/" + name + "/" + std::to_string(walls), 1, [=](benchmark::State& state) {
            const Board board = roomOf(mostGroundFor(walls), walls, mix);
            compare(
                state, [&] { return best(board); },
                [&] { return millisecondsOf([&] { solve(board, board.header().strategy); }); });
        });
    }
}

const bool puzzlesRegistered = [] {
    addBest("rocks", "....#");
    addBest("open", ".");
    addBest("ice", "~~~~~.#");
    addBest("keys", "................#####abAB");
    return true;
}();

}  // namespace
}  // namespace clew::bench
