#include "maze/best_build.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maze/graph.hpp"
#include "maze/rewinding_solver.hpp"

namespace clew {
namespace {

/// Backtracking again, now over builds. A build can be bettered only by a wall that the solver would run
/// into, so those are the only ones tried, and no set of walls is tried twice.
class BuildSearch {
public:
    BuildSearch(RewindingSolver solver, int mostWalls, bool hasIce)
        : solver_(std::move(solver)), mostWalls_(mostWalls), hasIce_(hasIce), isTaken_(solver_.plotCount()) {}

    Task<std::optional<BestBuild>> searching() {
        if (!judge()) co_return std::nullopt;
        co_await addingWall();
        std::ranges::sort(best_.walls);
        co_return best_;
    }

private:
    using Plot = RewindingSolver::Plot;

    /// Tries each wall that could better the build that has just been judged.
    Task<> addingWall() {
        // Without ice a wall only takes moves away, so one that is off the route just shortens a dead end.
        std::vector<Plot> plots = hasIce_ ? solver_.touched() : solver_.onRoute();
        std::erase_if(plots, [this](Plot plot) { return isTaken_[plot] != 0; });
        for (const Plot plot : plots) isTaken_[plot] = 1;

        const std::size_t wallsLeft = mostWalls_ - walls_.size();
        const auto share = [&](std::size_t done) {
            return static_cast<float>(
                std::pow(static_cast<double>(done) / static_cast<double>(plots.size()), wallsLeft));
        };
        // From the last one back, so that each is built on with only those after it, and little is rewound.
        for (std::size_t done = 0; done < plots.size(); ++done) {
            const Plot plot = plots.rbegin()[static_cast<std::ptrdiff_t>(done)];
            solver_.toggle(walls_.emplace_back(plot));
            judge();
            if (wallsLeft > 1) co_await addingWall().during(share(done), share(done + 1));
            solver_.toggle(plot);
            walls_.pop_back();
            isTaken_[plot] = 0;
            if (solver_.work() < nextPause_) continue;
            nextPause_ = solver_.work() + nodesPerSlice;
            co_yield Progress{done, plots.size()};
        }
    }

    /// Returns whether the present build leaves a way out.
    bool judge() {
        const auto steps = solver_.finish();
        if (!steps || *steps < best_.steps) return steps.has_value();
        if (*steps > best_.steps || walls_.size() < best_.walls.size()) {
            best_ = {*steps};
            for (const Plot plot : walls_) best_.walls.push_back(solver_.cellOf(plot));
        }
        if (walls_.size() > best_.walls.size()) return true;
        ++best_.ties;
        for (const Plot plot : walls_) {
            const Cell wall = solver_.cellOf(plot);
            const auto place = std::ranges::lower_bound(best_.inAnyTie, wall);
            if (place == best_.inAnyTie.end() || *place != wall) best_.inAnyTie.insert(place, wall);
        }
        return true;
    }

    RewindingSolver solver_;
    std::size_t mostWalls_;
    bool hasIce_;
    std::vector<Plot> walls_;
    /// The plots that hold a wall, or that an outer loop has yet to try.
    std::vector<std::uint8_t> isTaken_;
    BestBuild best_;
    std::size_t nextPause_ = nodesPerSlice;
};

}  // namespace

Task<std::optional<BestBuild>> findingBestBuild(const Board& board, Strategy strategy, int walls) {
    RewindingSolver solver = co_await RewindingSolver::preparing(board, strategy).during(0, 0);
    BuildSearch search(std::move(solver), walls, board.hasIce());
    co_return co_await search.searching();
}

bool buildsNearExit(const Board& board, const BestBuild& best) {
    return std::ranges::any_of(best.inAnyTie, [&](Cell wall) {
        return std::ranges::any_of(board.exits(), [&](Cell exit) { return tilesApart(wall, exit) <= 2; });
    });
}

std::size_t stepsWallByWall(Board board) {
    BestBuild next;
    for (int left = board.header().walls; left > 0; --left) {
        next = findingBestBuild(board, board.header().strategy, 1).finish().value();
        board = built(board, next.walls);
    }
    return next.steps;
}

}  // namespace clew
