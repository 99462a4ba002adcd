#pragma once

#include <cstdint>
#include <functional>

#include "maze/grid.hpp"

namespace clew {

/// A tile plus the keys held, and the Minotaur's tile on a level that has him.
class Position {
public:
    /// Leaves the value unset, so that a search's stack costs nothing until it is used.
    Position() = default;
    constexpr explicit Position(TileIndex tile, Keys keys = 0)
        : bits_(tile | std::uint32_t{keys} << keysShift) {}

    constexpr TileIndex tile() const { return bits_ & (isHunted() ? smallTileMask : huntedBit - 1); }
    constexpr Keys keys() const { return static_cast<Keys>(bits_ >> keysShift); }

    constexpr bool isHunted() const { return (bits_ & huntedBit) != 0; }
    /// Only of a hunted position.
    constexpr TileIndex minotaur() const { return bits_ >> smallTileBits & smallTileMask; }
    constexpr Position huntedFrom(TileIndex minotaur) const {
        return Position(tile() | minotaur << smallTileBits | huntedBit, keys());
    }
    constexpr Position alone() const { return Position(tile(), keys()); }

    friend constexpr bool operator==(Position, Position) = default;

private:
    friend std::hash<Position>;

    // His levels are so small that two of their tiles fit the bits that one takes elsewhere.
    static constexpr unsigned keysShift = 32 - keyKinds;
    static constexpr std::uint32_t huntedBit = 1U << (keysShift - 1);
    static constexpr unsigned smallTileBits = (keysShift - 1) / 2;
    static constexpr std::uint32_t smallTileMask = (1U << smallTileBits) - 1;
    static_assert((maxSide + 2) * (maxSide + 2) < huntedBit);
    static_assert((maxSideWithMinotaur + 2) * (maxSideWithMinotaur + 2) < smallTileMask);

    std::uint32_t bits_;
};

}  // namespace clew

template <>
struct std::hash<clew::Position> {
    std::size_t operator()(clew::Position position) const noexcept { return position.bits_; }
};
