#include "maze/survey.hpp"

#include <algorithm>
#include <cstdint>

#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

/// Where runs can go on a board.
class Reach {
public:
    explicit Reach(const Grid& grid) : grid_(&grid), marks_(grid.tiles().size()) {}

    Task<> adding(const Board& board, std::span<const Position> reached) {
        Pacer pacer;
        for (const Position position : reached) {
            std::uint8_t& marks = marks_[board.tile(position)];
            marks |= touched;
            if (!board.isExit(position) && tryMoves(board, position) >= 3) marks |= fork;
            if (pacer.isDue()) co_yield Progress{};
        }
    }

    bool touches(Cell cell) const { return marks_[grid_->index(cell)] != 0; }
    std::size_t forks() const {
        return std::ranges::count_if(marks_, [](std::uint8_t marks) { return (marks & fork) != 0; });
    }

private:
    static constexpr std::uint8_t touched = 1;
    static constexpr std::uint8_t fork = 2;

    /// Returns how many moves are not blocked, and marks the portals that they pass.
    int tryMoves(const Board& board, Position from) {
        int open = 0;
        for (const Direction way : allDirections) {
            const Move move = board.move(from, way);
            // Ground that only the Minotaur treads is in use too.
            if (board.hasMinotaur() && (move.works() || move.isCaught())) {
                for (const TileIndex tile : {move.before.minotaur(), move.chase[0], move.chase[1]})
                    marks_[tile] |= touched;
            }
            if (move.obstacle != Obstacle::None) continue;
            ++open;
            marks_[move.stop] |= touched;
        }
        return open;
    }

    const Grid* grid_;
    std::vector<std::uint8_t> marks_;
};

std::optional<std::size_t> lengthOf(const Flood& flood) {
    return flood.route ? std::optional(flood.route->size()) : std::nullopt;
}

Effect effectOf(std::optional<std::size_t> with, std::optional<std::size_t> without) {
    if (!without) return Effect::Other;
    return !with ? Effect::BarsTheWay : with == without ? Effect::Idle : Effect::Other;
}

void listUnreachable(const Grid& grid, const Reach& reach, Survey& survey) {
    for (int row = 0; row < grid.rows(); ++row) {
        const auto tiles = grid.row(row);
        for (int col = 0; col < grid.cols(); ++col) {
            // Ice that no slide crosses is part of the puzzle.
            if (tiles[col] == Tile::Wall || tiles[col] == Tile::Ice || reach.touches({row, col})) continue;
            (tiles[col] == Tile::Exit ? survey.unreachableExits : survey.unreachable).push_back({row, col});
        }
    }
}

}  // namespace

Task<Survey> surveying(const Board& board) {
    const Solution solution = co_await solving(board, board.header().strategy);
    const Flood all = co_await flooding(board, FloodUntil::Exhausted, board.header().strategy.order);
    Reach reach(board.grid());
    co_await reach.adding(board, all.reached);

    const Grid& grid = board.grid();
    const auto shortest = lengthOf(all);
    Survey survey{{grid.rows(), grid.cols(), solution.steps, shortest, solution.deadEnds, reach.forks()}};
    survey.routes = co_await findingRouteFacts(board, all);
    if (board.hasMinotaur()) {
        // What he guards is a lure, and no slip of the author's.
        const std::optional<Board> exact = board.withoutMinotaur();
        const Board calm = exact ? *exact : board.withLooseThread().withoutMinotaur().value();
        const Flood free = co_await flooding(calm, FloodUntil::Exhausted);
        co_await reach.adding(calm, free.reached);
        if (exact) survey.minotaur = effectOf(shortest, lengthOf(free));
    }
    if (board.hasSolidThread()) {
        const Board loose = board.withLooseThread();
        survey.thread = effectOf(shortest, co_await measuringShortest(loose));
    }
    listUnreachable(grid, reach, survey);
    co_return survey;
}

}  // namespace clew
