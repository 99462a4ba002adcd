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
    explicit Reach(const Board& board) : board_(&board), marks_(board.grid().tiles().size()) {}

    Task<> adding(std::span<const Position> reached) {
        Pacer pacer;
        for (const Position position : reached) {
            std::uint8_t& marks = marks_[position.tile()];
            marks |= touched;
            if (!board_->isExit(position) && tryMoves(position) >= 3) marks |= fork;
            if (pacer.isDue()) co_yield Progress{};
        }
    }

    bool touches(Cell cell) const { return marks_[board_->grid().index(cell)] != 0; }
    std::size_t forks() const {
        return std::ranges::count_if(marks_, [](std::uint8_t marks) { return (marks & fork) != 0; });
    }

private:
    static constexpr std::uint8_t touched = 1;
    static constexpr std::uint8_t fork = 2;

    /// Returns how many moves are not blocked, and marks the portals that they pass.
    int tryMoves(Position from) {
        int open = 0;
        for (const Direction way : allDirections) {
            const Move move = board_->move(from, way);
            // Ground that only the Minotaur treads is in use too.
            if (from.isHunted() && (move.works() || move.isCaught())) {
                for (const TileIndex tile : {from.minotaur(), move.chase[0], move.chase[1]})
                    marks_[tile] |= touched;
            }
            if (move.obstacle != Obstacle::None) continue;
            ++open;
            marks_[move.stop] |= touched;
        }
        return open;
    }

    const Board* board_;
    std::vector<std::uint8_t> marks_;
};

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
    Reach reach(board);
    co_await reach.adding(all.reached);

    const Grid& grid = board.grid();
    const auto shortest = all.route ? std::optional(all.route->size()) : std::nullopt;
    Survey survey{{grid.rows(), grid.cols(), solution.steps, shortest, solution.deadEnds, reach.forks()}};
    survey.routes = co_await findingRouteFacts(board, all);
    if (board.hasMinotaur()) {
        // What he guards is a lure, and no slip of the author's.
        const Board calm = board.withoutMinotaur();
        const Flood free = co_await flooding(calm, FloodUntil::Exhausted);
        co_await reach.adding(free.reached);
        survey.minotaurIsIdle = shortest && shortest == free.route->size();
        survey.minotaurBarsTheWay = !shortest && free.route;
    }
    listUnreachable(grid, reach, survey);
    co_return survey;
}

}  // namespace clew
