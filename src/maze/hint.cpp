#include "maze/hint.hpp"

#include <algorithm>

namespace clew {

Task<Hint> Hint::searching(const Board& board, std::vector<Position> thread) {
    Task<Trace> search = recording(board, board.header().strategy, std::move(thread));
    co_return Hint(co_await search);
}

Hint::Hint(Trace trace) : trace_(std::move(trace)) {
    if (!trace_.solution.solved) return;
    std::uint32_t played = 0;
    for (const Step step : trace_.steps) {
        ++played;
        if (step.kind() == Step::Kind::Pop) {
            madeAt_.pop_back();
        } else {
            madeAt_.push_back(played);
        }
    }
}

Action Hint::move(std::size_t index) const {
    const Solution& solution = trace_.solution;
    return index < solution.windBacks ? Action::WindBack
                                      : actionOf(solution.route[index - solution.windBacks]);
}

std::size_t Hint::movesShown(Action kind, std::size_t followed) const {
    return kind == Action::Nudge ? std::min(followed + nudgeLength, length()) : length();
}

std::size_t Hint::stepsToShow(std::size_t moves) const {
    return moves < length() ? madeAt_[moves - 1] : trace_.steps.size();
}

}  // namespace clew
