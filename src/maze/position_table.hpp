#pragma once

#include <unordered_map>

#include "maze/board.hpp"
#include "maze/buffer.hpp"

namespace clew {

/// A value for each position of a board, zero at first. It is an array, except with the Minotaur: few of the
/// pairs of his tile and the player's ever arise, so there it holds only what is set.
template <class T>
class PositionTable {
public:
    explicit PositionTable(const Board& board)
        : tiles_(board.grid().tiles().size()), all_(board.hasMinotaur() ? 1 : (board.keys() + 1U) * tiles_) {}

    T operator[](Position position) const {
        if (!position.isHunted()) [[likely]]
            return all_.data()[number(position)];
        const auto found = hunted_.find(position);
        return found != hunted_.end() ? found->second : T{};
    }

    void set(Position position, T value) {
        (position.isHunted() ? hunted_[position] : all_.data()[number(position)]) = value;
    }

private:
    std::size_t number(Position position) const { return position.keys() * tiles_ + position.tile(); }

    std::size_t tiles_;
    Buffer<T> all_;
    std::unordered_map<Position, T> hunted_;
};

}  // namespace clew
