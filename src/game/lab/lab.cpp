#include "game/lab/lab.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

Task<std::unique_ptr<Lab>> Lab::making(PuzzlePtr puzzle, Strategy strategy, bool compare) {
    std::shared_ptr<const Trace> trace(puzzle, &puzzle->trace);
    if (strategy != puzzle->board.header().strategy) {
        Trace other = co_await recording(puzzle->board, strategy);
        trace = std::make_shared<const Trace>(std::move(other));
    }
    std::optional<Flood> flood;
    if (compare) flood = co_await flooding(puzzle->board);
    co_return std::make_unique<Lab>(std::move(puzzle), strategy, std::move(trace), std::move(flood));
}

Lab::Lab(PuzzlePtr puzzle, Strategy strategy, std::shared_ptr<const Trace> trace, std::optional<Flood> flood)
    : puzzle_(std::move(puzzle)),
      strategy_(strategy),
      trace_(std::move(trace)),
      backtracking_(board(), Cursor(board(), *trace_), Line::Thread) {
    if (flood) breadthFirst_.emplace(board(), FloodCursor(board(), std::move(*flood)), Line::Route);
    approachTarget();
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
    const auto& steps = trace_->steps;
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
    return std::max(trace_->steps.size(), breadthFirst_ ? breadthFirst_->cursor.length() : 0);
}

Scene Lab::scene() const {
    return {.grid = &board().grid(),
            .overlay = &backtracking_.overlay,
            .keys = cursor().stack().back().keys(),
            .faint = board().hasMinotaur() ? Faint::DeadEnds : Faint::Nothing,
            .minotaurRoams = true};
}

void Lab::approachTarget() {
    step_ = oneFrameTowards(step_, target_);
    backtracking_.seek(step_);
    if (breadthFirst_) breadthFirst_->seek(step_);
}

}  // namespace clew
