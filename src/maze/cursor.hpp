#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "maze/breadth_first.hpp"
#include "maze/solver.hpp"

namespace clew {

/// A move by what it takes to make it again.
struct Stretch {
    Position from;
    Direction move;
};

/// Plays a recorded search of any kind forwards and backwards.
class SearchCursor {
public:
    struct Event {
        /// The first three are a stack's steps, as in `Step::Kind`, and it gives up by popping the start.
        /// A queue reaches.
        enum class Kind { Push, Pop, WindBack, GiveUp, Reach };

        Kind kind;
        Position position;
        /// The move that first led there. For a push or a pop only.
        Stretch stretch{};
    };

    virtual ~SearchCursor() = default;

    virtual std::size_t length() const = 0;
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

/// Plays a backtracking search, keeping its stack. The board and the trace must outlive it.
class Cursor final : public SearchCursor {
public:
    Cursor(const Board& board, const Trace& trace) : board_(&board), trace_(&trace), stack_(trace.thread) {}

    std::size_t length() const override { return trace_->steps.size(); }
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
    std::vector<Position> stack_;
};

/// Plays a breadth-first search, where a step reaches one more position. The board must outlive it.
class FloodCursor final : public SearchCursor {
public:
    FloodCursor(const Board& board, Flood flood) : board_(&board), flood_(std::move(flood)) {}

    std::size_t length() const override { return flood_.reached.size() - 1; }
    /// How many moves from the start the newest position lies.
    std::size_t distance() const;

    Event forward() override { return {Event::Kind::Reach, flood_.reached[++played_]}; }
    Event backward() override { return {Event::Kind::Reach, flood_.reached[played_--]}; }

    std::vector<Event> opening() const override { return {{Event::Kind::Reach, board_->start()}}; }
    /// The route, as pushes.
    std::vector<Event> ending() const override;

private:
    const Board* board_;
    Flood flood_;
};

}  // namespace clew
