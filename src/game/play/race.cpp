#include "game/play/race.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Duration timeForAPoint{70};
constexpr Duration longestRace{4000};

}  // namespace

Race::Race(PuzzlePtr puzzle, const Run& finished, Time now)
    : puzzle_(std::move(puzzle)),
      moves_(finished.moves()),
      prices_(finished.prices().begin(), finished.prices().end()),
      overlay_(puzzle_->board.grid()),
      run_(puzzle_->board),
      walker_(puzzle_->board, overlay_),
      playback_(puzzle_->board, puzzle_->trace, overlay_, Line::Route),
      end_(std::max(finished.score(), puzzle_->par.solverSteps)),
      start_(now),
      length_(std::min<Duration>(timeForAPoint * static_cast<Duration::rep>(end_), longestRace)) {}

void Race::advance(Time now) {
    const auto due = static_cast<std::size_t>(fractionOf(start_, length_, now) * static_cast<double>(end_));
    clock_ = oneFrameTowards(clock_, std::max(due, clock_));
    playback_.seek(clock_);
    while (score_ < clock_ && movesMade_ < moves_.size()) {
        const auto action = static_cast<Action>(moves_[movesMade_++]);
        if (action == Action::Hint || action == Action::Nudge) {
            score_ += prices_[hintsPaid_++];
            continue;
        }
        const Position from = run_.position();
        run_.apply(action);
        walker_.follow(run_, from, action);
        overlay_.add(from.tile(), mark::trodden);
        ++score_;
    }
    walker_.arrive();
}

}  // namespace clew
