#include "import/reading.hpp"

#include <utility>

namespace clew {

const Board* Reading::board() const {
    const auto* playable = std::get_if<Playable>(&outcome);
    return playable != nullptr ? &playable->board : nullptr;
}

std::optional<Board> Reading::takeBoard() {
    auto* playable = std::get_if<Playable>(&outcome);
    return playable != nullptr ? std::optional(std::move(playable->board)) : std::nullopt;
}

const Level* Reading::level() const {
    const auto* unplayable = std::get_if<Unplayable>(&outcome);
    return unplayable == nullptr ? &board()->level() : unplayable->draft ? &*unplayable->draft : nullptr;
}

bool Reading::failedFor(Unplayable::Cause cause) const {
    const auto* unplayable = std::get_if<Unplayable>(&outcome);
    return unplayable != nullptr && unplayable->cause == cause;
}

}  // namespace clew
