#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "maze/solver.hpp"

namespace clew {

class Cursor;
class QueueCursor;
class TileNumbers;
class WallCursor;

/// A move by what it takes to make it again.
struct Edge {
    Position from;
    Direction move;
};

/// Plays a recorded search of any kind forwards and backwards.
class SearchCursor {
public:
    struct Event {
        /// The first three are a stack's steps, as in `Step::Kind`, and it gives up by popping the start.
        /// A queue reaches the start, and then takes one position a step.
        enum class Kind : std::uint8_t { Push, Pop, WindBack, GiveUp, Reach, Take };

        Kind kind;
        Position position;
        /// The move that first led there. For a push or a pop only.
        Edge edge{};
        /// Of a take: the moves that lead to what it queues.
        unsigned queued = 0;

        /// Calls `visit(Position)` for each of those, the other way round if not `forwards`.
        template <class Visit>
        void forEachQueued(const Board& board, bool forwards, Visit visit) const {
            for (std::size_t nth = 0; nth < allDirections.size(); ++nth) {
                const Direction way = allDirections[forwards ? nth : allDirections.size() - 1 - nth];
                if ((queued & bitOf(way)) != 0) visit(board.retrace(position, way));
            }
        }
    };

    virtual ~SearchCursor() = default;

    /// Itself as the kind that it is. Visiting this does not compile until it handles every kind.
    using Kind = std::variant<const Cursor*, const WallCursor*, const QueueCursor*>;
    virtual Kind kind() const = 0;

    virtual const Solution& solution() const = 0;
    /// Where the next step begins.
    virtual Position head() const = 0;
    /// The numbers that it has written on the tiles, if it writes any.
    virtual const TileNumbers* numbers() const { return nullptr; }

    std::size_t length() const { return solution().steps; }
    /// How many steps have been played.
    std::size_t played() const { return played_; }
    bool atEnd() const { return played_ == length(); }
    /// Plays the next step.
    virtual Event forward() = 0;
    /// Takes back the last step played, and returns it.
    virtual Event backward() = 0;

    /// What holds before the first step, and what is known only after the last.
    virtual std::vector<Event> opening() const { return {}; }
    virtual std::vector<Event> ending() const = 0;

protected:
    std::size_t played_ = 0;
};

/// Plays a trace, keeping its stack. The board must outlive it, and so must a trace that is not shared.
class Cursor : public SearchCursor {
public:
    Cursor(const Board& board, const Trace& trace) : board_(&board), trace_(&trace), stack_(trace.thread) {}
    Cursor(const Board& board, std::shared_ptr<const Trace> trace) : Cursor(board, *trace) {
        kept_ = std::move(trace);
    }

    Kind kind() const override { return this; }
    const Solution& solution() const override { return trace_->solution; }
    Position head() const override { return stack_.back(); }
    const Board& board() const { return *board_; }
    const Trace& trace() const { return *trace_; }
    std::span<const Position> stack() const { return stack_; }

    Event forward() override {
        const Step step = trace_->steps[played_++];
        return step.kind() == Step::Kind::Push ? push(step) : pop(step);
    }
    Event backward() override {
        const Step step = trace_->steps[--played_];
        return step.kind() == Step::Kind::Push ? pop(step) : push(step);
    }
    void seek(std::size_t step);

    /// With no way out, the last pop is no step, but the classic programs mark it.
    std::vector<Event> ending() const override;

private:
    static Event::Kind kindOf(Step step) { return static_cast<Event::Kind>(step.kind()); }

    Event push(Step step) {
        const Position from = stack_.back();
        const bool wasTakenOver = step.kind() == Step::Kind::WindBack;
        stack_.push_back(wasTakenOver ? trace_->thread[stack_.size()] : board_->retrace(from, step.move()));
        return {kindOf(step), stack_.back(), {from, step.move()}};
    }
    Event pop(Step step) {
        const Position top = stack_.back();
        stack_.pop_back();
        return {kindOf(step), top, {stack_.back(), step.move()}};
    }

    const Board* board_;
    const Trace* trace_;
    std::shared_ptr<const Trace> kept_;
    std::vector<Position> stack_;
};

}  // namespace clew
