#include "maze/hint.hpp"

namespace clew {

Task<Hint> Hint::searching(const Board& board, std::vector<Position> thread) {
    Task<Trace> search = recording(board, board.header().strategy, std::move(thread));
    co_return Hint(co_await search);
}

std::size_t Hint::length() const {
    return trace_.solution.solved ? trace_.solution.windBacks + trace_.solution.route.size() : 0;
}

Action Hint::move(std::size_t index) const {
    const Solution& solution = trace_.solution;
    return index < solution.windBacks ? Action::WindBack
                                      : actionOf(solution.route[index - solution.windBacks]);
}

}  // namespace clew
