#include "game/play/review.hpp"

#include <algorithm>

namespace clew {

Task<std::unique_ptr<Review>> Review::making(PuzzlePtr puzzle, std::string moves, std::string seen) {
    const Distances distances = co_await Distances::measuring(puzzle->board);
    const std::vector<Slip> slips = co_await findingSlips(puzzle->board, distances, moves);
    auto review = std::make_unique<Review>(puzzle, moves, seen);
    review->addDetours(slips, moves);
    review->showWalk();
    co_return review;
}

Review::Review(PuzzlePtr puzzle, std::string_view moves, std::string_view seen)
    : puzzle_(std::move(puzzle)),
      steps_(stepsOf(moves)),
      run_(puzzle_->board),
      overlay_(puzzle_->board.grid()),
      trail_(puzzle_->board, overlay_, Line::Thread) {
    Lantern(puzzle_->board, overlay_).recall(seen);
}

void Review::addDetours(std::span<const Slip> slips, std::string_view moves) {
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const auto action = static_cast<Action>(moves[place]);
        if (isHelp(action)) continue;
        const RunStep runStep = run_.step(action).value();
        walk_.push_back({runStep.move.from, runStep.move.direction});
        if (slips.empty() || slips.front().step != run_.steps()) continue;
        if (detours_.empty() || detours_.back().last + 1 != run_.steps()) {
            detours_.push_back({run_.steps(), 0, 0, segmentOf(puzzle_->board, runStep), place});
        }
        detours_.back().last = run_.steps();
        detours_.back().cost += slips.front().cost;
        slips = slips.subspan(1);
    }
}

void Review::showWalk() {
    clear();
    seek(steps_.size());
    for (const Edge edge : walk_) trail_.extend(edge);
}

void Review::showDetour(std::size_t index) {
    clear();
    const Detour& detour = detours_[index];
    seek(detour.last);
    while (run_.steps() >= detour.first) segments_.push_back(segmentOf(puzzle_->board, *run_.undo()));
    std::ranges::reverse(segments_);
    for (std::size_t knot = 0; const Direction move : run_.threadMoves())
        trail_.extend({run_.thread()[knot++], move});
}

Scene Review::scene() const {
    return sceneOf(puzzle_->board, &overlay_, position(), puzzle_->board.header().light.has_value());
}

void Review::seek(std::size_t step) {
    while (run_.steps() > step) run_.undo();
    while (run_.steps() < step) run_.step(static_cast<Action>(steps_[run_.steps()]));
}

void Review::clear() {
    segments_.clear();
    trail_.shortenTo(0);
}

}  // namespace clew
