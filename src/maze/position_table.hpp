#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/board.hpp"
#include "maze/buffer.hpp"

namespace clew {

/// A value for each position of a board, zero at first. It takes memory as it is filled: an array for each
/// set of keys, or with the Minotaur a block at a time, since few of the pairs of his tile and the player's
/// ever arise.
template <class T>
class PositionTable {
public:
    explicit PositionTable(const Board& board)
        : tiles_(board.hasSolidThread() ? board.listedPositions() : board.grid().tiles().size()) {
        if (keyFor(board.start()).isHunted()) {
            pageOf_.resize((board.keys() + 1U) * tiles_);
            blockOf_.resize(pageSize());
            blocks_.resize(1);
            return;
        }
        layers_.fill(buffers_.emplace_back(tiles_).data());
        if (board.keys() != 0 && !board.hasSolidThread()) blank_ = layers_[0];
    }

    T operator[](Position at) const {
        const Placing position = keyFor(at);
        const TileIndex tile = position.tile();
        if (!position.isHunted()) [[likely]]
            return layers_[position.keys()][tile];
        const std::uint32_t page = pageOf_[number(position.minotaur(), position.keys())];
        return blocks_[blockOf_[page + tile / blockSize]][tile % blockSize];
    }

    void set(Position at, T value) {
        const Placing position = keyFor(at);
        T* const layer = layers_[position.keys()];
        (layer != blank_ ? layer[position.tile()] : claim(position)) = value;
    }

private:
    static constexpr std::size_t blockSize = 16;

    /// A solid thread's number passes for a tile with no keys.
    static Placing keyFor(Position position) { return std::bit_cast<Placing>(position); }
    std::size_t number(TileIndex tile, Keys keys) const { return keys * tiles_ + tile; }
    std::size_t pageSize() const { return tiles_ / blockSize + 1; }

    [[gnu::noinline]] T& claim(Placing position) {
        if (!position.isHunted())
            return (layers_[position.keys()] = buffers_.emplace_back(tiles_).data())[position.tile()];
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
    std::vector<Buffer<T>> buffers_;
    // Each set of keys has a layer. Until something is set there it is the blank one, which is null with the
    // Minotaur.
    std::array<T*, 1U << keyKinds> layers_{};
    T* blank_ = nullptr;
    // His tile and the keys pick a page, which lists a block for each run of the player's tiles. The first
    // page and the first block stay empty, and stand for all that is not set.
    std::vector<std::uint32_t> pageOf_;
    std::vector<std::uint32_t> blockOf_;
    std::vector<std::array<T, blockSize>> blocks_;
};

}  // namespace clew
