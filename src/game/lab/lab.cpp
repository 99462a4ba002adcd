#include "game/lab/lab.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

FloodPlayback::FloodPlayback(const Board& board)
    : board_(&board),
      flood_(flood(board)),
      overlay_(board.grid()),
      stamps_(overlay_),
      route_(board, overlay_, Line::Route) {
    overlay_.add(board.start().tile(), mark::flooded);
}

void FloodPlayback::seek(std::size_t step) {
    step = std::min(step, length());
    while (played_ < step) stamps_.stamp(flood_.reached[++played_].tile(), mark::flooded);
    while (played_ > step) stamps_.unstamp(flood_.reached[played_--].tile(), mark::flooded);
    if (played_ < length()) {
        route_.shortenTo(0);
    } else if (flood_.route && route_.length() == 0) {
        route_.extend(board_->start(), *flood_.route);
    }
}

std::size_t FloodPlayback::distance() const {
    return std::ranges::upper_bound(flood_.waves, played_) - flood_.waves.begin() - 1;
}

Lab::Lab(PuzzlePtr puzzle, Strategy strategy, bool compare)
    : puzzle_(std::move(puzzle)),
      strategy_(strategy),
      trace_(record(board(), strategy)),
      overlay_(board().grid()),
      playback_(board(), trace_, overlay_, Line::Thread),
      lastPop_(overlay_) {
    if (compare) breadthFirst_.emplace(board());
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
    const auto& steps = trace_.steps;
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
    return std::max(trace_.steps.size(), breadthFirst_ ? breadthFirst_->length() : 0);
}

Scene Lab::scene() const {
    return {.grid = &board().grid(), .overlay = &overlay_, .keys = playback_.cursor().stack().back().keys()};
}

void Lab::approachTarget() {
    const TileIndex start = board().start().tile();
    if (gaveUp_) lastPop_.unstamp(start, mark::deadEnd);

    step_ = oneFrameTowards(step_, target_);
    playback_.seek(step_);
    if (breadthFirst_) breadthFirst_->seek(step_);

    gaveUp_ = playback_.cursor().atEnd() && !trace_.solution.solved;
    if (gaveUp_) lastPop_.stamp(start, mark::deadEnd);
}

}  // namespace clew
