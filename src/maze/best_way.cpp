#include "maze/best_way.hpp"

#include <algorithm>

#include "maze/run.hpp"

namespace clew {

BestWay::BestWay(const Board& board, const Distances& distances, std::span<const Position> thread)
    : board_(&board), distances_(&distances) {
    follow(thread);
}

void BestWay::follow(std::span<const Position> thread) {
    thread_.resize(std::min(thread_.size(), thread.size()));
    for (const Position position : thread.subspan(thread_.size())) {
        const std::uint32_t windingBack = thread_.empty() ? Distances::noWayOut : thread_.back().length + 1;
        thread_.push_back({position, std::min((*distances_)[position], windingBack)});
    }
}

std::optional<std::size_t> BestWay::length() const {
    const std::size_t length = thread_.back().length;
    return length < Distances::noWayOut ? std::optional(length) : std::nullopt;
}

std::vector<Action> BestWay::movesUntil(bool stopsAtChoice) const {
    const Distances& distances = *distances_;
    std::vector<Action> moves;
    auto knot = thread_.rbegin();
    Position at = knot->position;
    for (std::size_t left = length().value_or(0); left > 0; --left) {
        const Position from = at;
        if (distances[at] > left) {
            moves.push_back(Action::WindBack);
            at = (++knot)->position;
        } else {
            const auto leadsOn = [&](Direction way) { return distances[board_->after(from, way)] < left; };
            const Direction way = *std::ranges::find_if(board_->header().strategy.order, leadsOn);
            moves.push_back(actionOf(way));
            at = board_->after(from, way);
        }
        if (stopsAtChoice && board_->isRealChoice(at, from)) break;
    }
    return moves;
}

Task<std::vector<Slip>> findingSlips(const Board& board, const Distances& distances, std::string_view moves) {
    std::vector<Slip> slips;
    Run run(board);
    BestWay way(board, distances, run.thread());
    if (!way.length()) co_return slips;
    Pacer pacer;
    for (const char letter : moves) {
        if (isHelp(static_cast<Action>(letter))) continue;
        const std::size_t before = *way.length();
        run.step(static_cast<Action>(letter));
        way.follow(run.thread());
        if (const std::size_t after = *way.length(); after >= before)
            slips.push_back({run.steps(), after - before + 1});
        if (pacer.isDue()) co_yield Progress{run.steps(), moves.size()};
    }
    co_return slips;
}

}  // namespace clew
