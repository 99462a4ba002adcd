#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "maze/cursor.hpp"
#include "maze/estimate.hpp"
#include "maze/position_table.hpp"
#include "maze/tile_numbers.hpp"

namespace clew {

/// A* as it is taught, or without an estimate breadth-first search. A step takes the first position from the
/// queue and queues what is new beside it, and can be taken back. The board must outlive it.
class QueueSearch {
public:
    struct Turn {
        Position taken;
        /// The moves that put a position in the queue, and those of them that found it by a shorter way.
        std::uint8_t queued = 0;
        std::uint8_t shortened = 0;
    };

    QueueSearch(const Board& board, Order order, std::optional<Estimate> estimate);
    /// Runs a search to its end.
    static Task<Solution> solving(QueueSearch search);

    bool isOver() const { return waiting_ == 0 || (!turns_.empty() && board_->isExit(turns_.back().taken)); }
    /// What `forward` would do.
    Turn next() const;
    Turn forward();
    Turn backward();

    const Board& board() const { return *board_; }
    Order order() const { return order_; }
    /// The position that is taken next, or else the one taken last.
    Position head() const { return isOver() ? turns_.back().taken : queue_.begin()->second.front(); }
    std::size_t waiting() const { return waiting_; }
    /// The first few of the queue.
    std::vector<Position> front(std::size_t count) const;
    /// By the shortest way that is known so far.
    std::uint32_t movesTo(Position position) const { return successors_[position] - 1; }
    std::optional<std::uint32_t> guessFrom(Position position) const {
        return estimate_ ? std::optional(estimate_->from(board_->cell(position))) : std::nullopt;
    }

private:
    /// A place in the queue that a shorter way had made needless, and the step that came upon it.
    struct Skipped {
        Position position;
        std::uint32_t rank;
        std::size_t step;
    };

    std::uint32_t rankOf(Position position) const {
        return estimate_ ? movesTo(position) + *guessFrom(position) : 0;
    }
    /// The moves in the order in which they are queued.
    Order queueing() const;
    void skipOutdated();
    std::vector<Direction> route() const;

    const Board* board_;
    Order order_;
    std::optional<Estimate> estimate_;
    /// One more than the moves to each position, so that zero is one not yet reached.
    PositionTable<std::uint32_t> successors_;
    /// By rank. A* takes the newest of equals first, which keeps it from flooding open ground.
    std::map<std::uint32_t, std::deque<Position>> queue_;
    std::size_t waiting_ = 1;
    // For stepping back. Copying a vector of millions as it grew would stall a frame.
    std::deque<Turn> turns_;
    std::vector<std::uint32_t> longerWays_;
    std::vector<Skipped> skipped_;
};

/// Plays a queue's search by running it again.
class QueueCursor final : public SearchCursor {
public:
    /// `search` is at its start, and `solution` is how it will end.
    QueueCursor(QueueSearch search, Solution solution);

    Kind kind() const override { return this; }
    const Solution& solution() const override { return solution_; }
    Position head() const override { return search_.head(); }
    const TileNumbers* numbers() const override { return &distances_; }
    const QueueSearch& search() const { return search_; }

    Event forward() override;
    Event backward() override;
    std::vector<Event> opening() const override { return {{Event::Kind::Reach, search_.board().start()}}; }
    /// The route, as pushes.
    std::vector<Event> ending() const override;

private:
    QueueSearch search_;
    Solution solution_;
    TileNumbers distances_;
};

}  // namespace clew
