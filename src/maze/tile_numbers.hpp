#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

#include "maze/buffer.hpp"
#include "maze/grid.hpp"

namespace clew {

/// The latest number that a search wrote on each tile. Numbers are rubbed out again last first.
class TileNumbers {
public:
    explicit TileNumbers(const Grid& grid) : successors_(grid.tiles().size()) {}

    std::optional<std::size_t> operator[](TileIndex tile) const {
        const std::uint32_t successor = successors_.data()[tile];
        return successor == 0 ? std::nullopt : std::optional<std::size_t>(successor - 1);
    }
    void write(TileIndex tile, std::size_t number) {
        covered_.push_back(std::exchange(successors_.data()[tile], static_cast<std::uint32_t>(number + 1)));
    }
    void rubOut(TileIndex tile) {
        successors_.data()[tile] = covered_.back();
        covered_.pop_back();
    }

private:
    /// One more than each number, so that zero is none.
    Buffer<std::uint32_t> successors_;
    std::deque<std::uint32_t> covered_;
};

}  // namespace clew
