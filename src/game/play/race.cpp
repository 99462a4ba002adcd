#include "game/play/race.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Duration timeForAPoint{70};
constexpr Duration longestRace{4000};

}  // namespace

Race::Race(PuzzlePtr puzzle, const Run& finished, Time now)
    : puzzle_(std::move(puzzle)),
      finished_(&finished),
      overlay_(puzzle_->board.grid()),
      run_(puzzle_->board),
      walker_(puzzle_->board, run_, overlay_),
      solver_(puzzle_->board, puzzle_->trace),
      playback_(puzzle_->board, solver_, overlay_, Line::Route),
      end_(std::max(finished.score(), puzzle_->par.solverSteps)),
      start_(now),
      length_(std::min<Duration>(timeForAPoint * static_cast<Duration::rep>(end_), longestRace)) {}

void Race::advance(Time now) {
    const auto due = static_cast<std::size_t>(fractionOf(start_, length_, now) * static_cast<double>(end_));
    clock_ = oneFrameTowards(clock_, std::max(due, clock_));
    playback_.seek(clock_);
    while (score_ < clock_ && movesMade_ < finished_->moves().size()) {
        const auto action = static_cast<Action>(finished_->moves()[movesMade_++]);
        if (isHelp(action)) {
            score_ += finished_->prices()[hintsPaid_++];
            continue;
        }
        overlay_.add(run_.position().tile(), mark::trodden);
        walker_.follow(run_.step(action).value());
        ++score_;
    }
    walker_.arrive();
}

}  // namespace clew
