#include "maze/survey.hpp"

#include <algorithm>
#include <cstdint>

#include "maze/breadth_first.hpp"
#include "maze/graph.hpp"
#include "maze/solver.hpp"

namespace clew {
namespace {

/// Where runs can go on a board.
class Reach {
public:
    explicit Reach(const Board& board) : board_(&board), marks_(board.grid().tiles().size()) {}

    void add(std::span<const Position> reached) {
        for (const Position position : reached) {
            std::uint8_t& marks = marks_[position.tile()];
            marks |= touched;
            if (!board_->isExit(position) && tryMoves(position) >= 3) marks |= fork;
        }
    }

    bool touches(Cell cell) const { return marks_[board_->grid().index(cell)] != 0; }
    std::size_t forks() const {
        return std::ranges::count_if(marks_, [](std::uint8_t marks) { return (marks & fork) != 0; });
    }

private:
    /// The four bits below these say in which directions a tile has been slid over.
    static constexpr std::uint8_t touched = 0x10;
    static constexpr std::uint8_t fork = 0x20;

    /// Returns how many moves are not blocked, and marks the ice and the portals that they pass.
    int tryMoves(Position from) {
        int open = 0;
        for (const Direction way : allDirections) {
            const Move move = board_->move(from, way);
            if (move.obstacle != Obstacle::None) continue;
            ++open;
            marks_[move.stop] |= touched;
            // Stopping where an earlier slide went the same way keeps this linear.
            const int offset = board_->grid().offset(way);
            for (TileIndex ice = from.tile() + offset; ice != move.stop && (marks_[ice] & bitOf(way)) == 0;
                 ice += offset) {
                marks_[ice] |= bitOf(way);
            }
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
            if (reach.touches({row, col}) == (tiles[col] != Tile::Wall)) continue;
            (tiles[col] == Tile::Exit ? survey.unreachableExits : survey.unreachable).push_back({row, col});
        }
    }
}

}  // namespace

Task<Survey> surveying(const Board& board) {
    const Solution solution = co_await solving(board, board.header().strategy);
    const Flood all = co_await flooding(board, FloodUntil::Exhausted);
    Reach reach(board);
    for (std::span rest(all.reached); !rest.empty();) {
        const std::size_t count = std::min(rest.size(), nodesPerSlice);
        reach.add(rest.first(count));
        rest = rest.subspan(count);
        co_yield Progress{};
    }

    const Grid& grid = board.grid();
    const auto shortest = all.route ? std::optional(all.route->size()) : std::nullopt;
    Survey survey{{grid.rows(), grid.cols(), solution.steps, shortest, solution.deadEnds, reach.forks()}};
    listUnreachable(grid, reach, survey);
    co_return survey;
}

}  // namespace clew
