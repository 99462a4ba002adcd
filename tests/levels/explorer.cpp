#include "levels/explorer.hpp"

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "maze/position_table.hpp"
#include "maze/sight.hpp"

namespace clew::test {
namespace {

/// The player's map of a dark level.
class Memory {
public:
    explicit Memory(const Board& board)
        : board_(&board), map_(board.grid().rows(), board.grid().cols()), seen_(map_.tiles().size()) {
        for (const Cell exit : board.exits()) map_.set(exit, Tile::Exit);
    }

    void lookFrom(Position eye) {
        for (const Cell cell :
             visibleFrom(board_->grid(), board_->cell(eye), board_->header().light.value())) {
            map_.set(cell, board_->grid().at(cell));
            seen_[map_.index(cell)] = true;
        }
    }

    bool hasSeen(Position position) const { return seen_[board_->tile(position)]; }

    /// The level as far as it is known. A portal passes for floor until its twin is seen.
    Board guess() const {
        Grid grid = map_;
        for (const Flaw& unpaired : findFlaws({.grid = map_})) grid.set(unpaired.cells.at(0), Tile::Floor);
        return Board::make({.grid = std::move(grid)}).value();
    }

private:
    const Board* board_;
    Grid map_;
    std::vector<bool> seen_;
};

/// The first move of a shortest way to a position that is wanted.
template <class Wanted>
std::optional<Direction> headFor(const Board& map, Position from, const Order& ties, Wanted wanted) {
    PositionTable<bool> reached(map);
    reached.set(from, true);
    std::deque<std::pair<Position, std::optional<Direction>>> queue{{from, std::nullopt}};
    for (; !queue.empty(); queue.pop_front()) {
        const auto [position, firstMove] = queue.front();
        if (wanted(position)) return firstMove;
        for (const Direction way : ties) {
            const Position next = map.move(position, way).to;
            if (reached[next]) continue;
            reached.set(next, true);
            queue.emplace_back(next, firstMove.value_or(way));
        }
    }
    return std::nullopt;
}

}  // namespace

Run explore(const Board& board, const Order& ties, std::size_t patience) {
    Run run(board);
    Memory memory(board);
    for (std::size_t turn = 0; turn < patience && !run.finished(); ++turn) {
        memory.lookFrom(run.position());
        const Board map = memory.guess();
        auto way = headFor(map, run.position(), ties, [&](Position at) { return map.isExit(at); });
        if (!way) way = headFor(map, run.position(), ties, [&](Position at) { return !memory.hasSeen(at); });
        run.apply(way ? actionOf(*way) : Action::WindBack);
    }
    return run;
}

}  // namespace clew::test
