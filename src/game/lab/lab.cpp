#include "game/lab/lab.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

Task<std::unique_ptr<Lab>> Lab::making(PuzzlePtr puzzle, LabSetup setup) {
    const Board& board = puzzle->board;
    Searches searches;
    for (const Algorithm algorithm : setup.algorithms) {
        const SearchPlan plan{algorithm, setup.strategy};
        std::unique_ptr<SearchCursor> cursor;
        if (algorithm == Algorithm::Backtracker && setup.strategy == board.header().strategy &&
            !board.hasSolidThread()) {
            cursor = std::make_unique<Cursor>(board, puzzle->trace);
        } else {
            cursor = co_await searching(board, plan);
        }
        searches.push_back(std::make_unique<ShownSearch>(board, plan, std::move(cursor), Line::Thread));
        co_yield Progress{};
    }
    co_return std::make_unique<Lab>(std::move(puzzle), std::move(setup), std::move(searches));
}

Lab::Lab(PuzzlePtr puzzle, LabSetup setup, Searches searches)
    : puzzle_(std::move(puzzle)), setup_(std::move(setup)), searches_(std::move(searches)) {
    approachTarget();
}

const ShownSearch* Lab::search(Algorithm algorithm) const {
    const auto found = std::ranges::find(setup_.algorithms, algorithm);
    return found == setup_.algorithms.end() ? nullptr : searches_[found - setup_.algorithms.begin()].get();
}

const ShownSearch* Lab::withStack() const {
    const ShownSearch* backtracker = search(Algorithm::Backtracker);
    return backtracker != nullptr ? backtracker : search(Algorithm::WallFollower);
}

void Lab::seek(std::size_t step) {
    pause();
    target_ = std::min(step, length());
    approachTarget();
}

void Lab::stepBy(std::ptrdiff_t steps) {
    seek(static_cast<std::size_t>(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(target_) + steps, 0)));
}

void Lab::seekBacktrack() {
    const auto& steps = withStack()->stackCursor()->trace().steps;
    const auto turnsBack = [](Step a, Step b) {
        return a.kind() == Step::Kind::Push && b.kind() == Step::Kind::Pop;
    };
    const auto from = steps.begin() + static_cast<std::ptrdiff_t>(std::min(target_, steps.size()));
    const auto lastPush = std::adjacent_find(from, steps.end(), turnsBack);
    seek(lastPush == steps.end() ? length() : lastPush - steps.begin() + 1);
}

void Lab::play(Time now) {
    if (target_ == length()) seek(0);
    playing_ = true;
    lastAdvance_ = now;
    partStep_ = 0;
}

void Lab::advance(Time now, double stepsPerSecond) {
    if (playing_) {
        double whole = 0;
        partStep_ = std::modf(partStep_ + Seconds(now - lastAdvance_).count() * stepsPerSecond, &whole);
        lastAdvance_ = now;
        target_ = std::min(target_ + static_cast<std::size_t>(whole), length());
        playing_ = target_ < length();
    }
    if (isSeeking()) approachTarget();
}

std::size_t Lab::length() const {
    return std::max(searches_.front()->cursor().length(), searches_.back()->cursor().length());
}

void Lab::approachTarget() {
    const std::size_t most = std::min(searches_.front()->stepsInAFrame(), searches_.back()->stepsInAFrame());
    step_ = oneFrameTowards(step_, target_, most);
    for (const auto& search : searches_) search->seek(step_);
}

}  // namespace clew
