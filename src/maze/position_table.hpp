#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/board.hpp"
#include "maze/buffer.hpp"

namespace clew {

/// A value for each position of a board, zero at first. It is an array, except with the Minotaur: few of the
/// pairs of his tile and the player's ever arise, so there it takes memory a block at a time.
template <class T>
class PositionTable {
public:
    explicit PositionTable(const Board& board)
        : tiles_(board.grid().tiles().size()),
          all_(board.hasMinotaur() ? 1 : (board.keys() + 1U) * tiles_),
          pageOf_(board.hasMinotaur() ? (board.keys() + 1U) * tiles_ : 0),
          blockOf_(board.hasMinotaur() ? pageSize() : 0),
          blocks_(board.hasMinotaur() ? 1 : 0) {}

    T operator[](Position position) const {
        const TileIndex tile = position.tile();
        if (!position.isHunted()) [[likely]]
            return all_.data()[number(tile, position.keys())];
        const std::uint32_t page = pageOf_[number(position.minotaur(), position.keys())];
        return blocks_[blockOf_[page + tile / blockSize]][tile % blockSize];
    }

    void set(Position position, T value) {
        (position.isHunted() ? claim(position) : all_.data()[number(position.tile(), position.keys())]) =
            value;
    }

private:
    static constexpr std::size_t blockSize = 16;

    std::size_t number(TileIndex tile, Keys keys) const { return keys * tiles_ + tile; }
    std::size_t pageSize() const { return tiles_ / blockSize + 1; }

    [[gnu::noinline]] T& claim(Position position) {
        std::uint32_t& page = pageOf_[number(position.minotaur(), position.keys())];
        if (page == 0) {
            page = static_cast<std::uint32_t>(blockOf_.size());
            blockOf_.resize(page + pageSize());
        }
        std::uint32_t& block = blockOf_[page + position.tile() / blockSize];
        if (block == 0) {
            block = static_cast<std::uint32_t>(blocks_.size());
            blocks_.emplace_back();
        }
        return blocks_[block][position.tile() % blockSize];
    }

    std::size_t tiles_;
    Buffer<T> all_;
    // His tile and the keys pick a page, which lists a block for each run of the player's tiles. The first
    // page and the first block stay empty, and stand for all that is not set.
    std::vector<std::uint32_t> pageOf_;
    std::vector<std::uint32_t> blockOf_;
    std::vector<std::array<T, blockSize>> blocks_;
};

}  // namespace clew
