#include "game/play/debrief.hpp"

#include <algorithm>

namespace clew {
namespace {

std::string stepsOf(std::string_view moves) {
    std::string steps(moves);
    std::erase_if(steps, [](char letter) { return isHelp(static_cast<Action>(letter)); });
    return steps;
}

}  // namespace

Task<std::unique_ptr<Debrief>> Debrief::making(PuzzlePtr puzzle, std::string moves, std::string seen) {
    const Distances distances = co_await Distances::measuring(puzzle->board);
    const std::vector<Slip> slips = co_await findingSlips(puzzle->board, distances, moves);
    auto debrief = std::make_unique<Debrief>(puzzle, moves, seen);
    debrief->addDetours(slips, moves);
    debrief->showWalk();
    co_return debrief;
}

Debrief::Debrief(PuzzlePtr puzzle, std::string_view moves, std::string_view seen)
    : puzzle_(std::move(puzzle)),
      steps_(stepsOf(moves)),
      run_(puzzle_->board),
      overlay_(puzzle_->board.grid()),
      trail_(puzzle_->board, overlay_, Line::Thread),
      solver_(puzzle_->board, puzzle_->trace),
      hidesRoute_(puzzle_->trace.solution.route.size() == puzzle_->par.shortest &&
                  steps_.size() != puzzle_->par.shortest) {
    Lantern(puzzle_->board, overlay_).recall(seen);
}

void Debrief::addDetours(std::span<const Slip> slips, std::string_view moves) {
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const auto action = static_cast<Action>(moves[place]);
        if (isHelp(action)) continue;
        const Stride stride = run_.step(action).value();
        walk_.push_back({stride.move.from, stride.move.direction});
        if (slips.empty() || slips.front().step != run_.steps()) continue;
        if (detours_.empty() || detours_.back().last + 1 != run_.steps()) {
            detours_.push_back({run_.steps(), 0, 0, legOf(puzzle_->board, stride), place});
        }
        detours_.back().last = run_.steps();
        detours_.back().cost += slips.front().cost;
        slips = slips.subspan(1);
    }
}

void Debrief::showWalk() {
    clear();
    seek(steps_.size());
    for (const Stretch stretch : walk_) trail_.extend(stretch);
}

void Debrief::showDetour(std::size_t index) {
    clear();
    const Detour& detour = detours_[index];
    seek(detour.last);
    while (run_.steps() >= detour.first) legs_.push_back(legOf(puzzle_->board, run_.undo()));
    std::ranges::reverse(legs_);
    for (std::size_t knot = 0; const Direction move : run_.threadMoves())
        trail_.extend({run_.thread()[knot++], move});
}

void Debrief::showSolver(std::size_t step) {
    if (!search_) {
        clear();
        search_.emplace(puzzle_->board, solver_, overlay_,
                        hidesRoute_ ? std::nullopt : std::optional(Line::Route));
    }
    search_->seek(step);
}

Scene Debrief::scene() const {
    return {.grid = &puzzle_->board.grid(),
            .overlay = &overlay_,
            .keys = position().keys(),
            .dark = puzzle_->board.header().light.has_value(),
            .minotaurRoams = true};
}

std::optional<Spot> Debrief::figure() const {
    const bool isUnseen = scene().dark && !overlay_.has(position().tile(), mark::light);
    if (isUnseen || (search_ && hidesRoute_)) return std::nullopt;
    return spotOf(puzzle_->board.cell(position()));
}

void Debrief::seek(std::size_t step) {
    while (run_.steps() > step) run_.undo();
    while (run_.steps() < step) run_.step(static_cast<Action>(steps_[run_.steps()]));
}

void Debrief::clear() {
    legs_.clear();
    trail_.shortenTo(0);
    if (!search_) return;
    search_.reset();
    solver_ = Cursor(puzzle_->board, puzzle_->trace);
    overlay_.removeEverywhere(mark::links(Line::Route) | mark::deadEnd | mark::stacked);
}

}  // namespace clew
