#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "maze/solver.hpp"

namespace clew {

/// Plays a recorded search forwards and backwards, keeping the solver's stack. The board and the trace
/// must outlive it.
class Cursor {
public:
    /// A step, and the position that it pushes or pops.
    struct Event {
        Step step;
        Position position;
    };

    Cursor(const Board& board, const Trace& trace) : board_(&board), trace_(&trace), stack_(trace.thread) {}

    /// How many steps have been played.
    std::size_t played() const { return played_; }
    bool atEnd() const { return played_ == trace_->steps.size(); }
    std::span<const Position> stack() const { return stack_; }

    /// Plays the next step.
    Event forward() {
        const Step step = trace_->steps[played_++];
        return {step, step.kind() == Step::Kind::Push ? push(step) : pop()};
    }

    /// Takes back the last step played.
    Event backward() {
        const Step step = trace_->steps[--played_];
        return {step, step.kind() == Step::Kind::Push ? pop() : push(step)};
    }

    void seek(std::size_t step);

private:
    Position push(Step step) {
        if (step.kind() == Step::Kind::WindBack) return stack_.emplace_back(trace_->thread[stack_.size()]);
        return stack_.emplace_back(board_->retrace(stack_.back(), step.move()));
    }

    Position pop() {
        const Position top = stack_.back();
        stack_.pop_back();
        return top;
    }

    const Board* board_;
    const Trace* trace_;
    std::vector<Position> stack_;
    std::size_t played_ = 0;
};

}  // namespace clew
