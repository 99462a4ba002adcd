#pragma once

#include <bit>
#include <cstdint>

#include "maze/grid.hpp"

namespace clew {

/// The player's tile, the keys held, and the Minotaur's tile on a level that has him.
class Placing {
public:
    Placing() = default;
    constexpr explicit Placing(TileIndex tile, Keys keys = 0)
        : bits_(tile | std::uint32_t{keys} << keysShift) {}

    constexpr TileIndex tile() const { return bits_ & (isHunted() ? smallTileMask : huntedBit - 1); }
    constexpr Keys keys() const { return static_cast<Keys>(bits_ >> keysShift); }

    constexpr bool isHunted() const { return (bits_ & huntedBit) != 0; }
    /// Only where it is hunted.
    constexpr TileIndex minotaur() const { return bits_ >> smallTileBits & smallTileMask; }
    constexpr Placing huntedFrom(TileIndex minotaur) const {
        return Placing(tile() | minotaur << smallTileBits | huntedBit, keys());
    }
    constexpr Placing alone() const { return Placing(tile(), keys()); }

    friend constexpr bool operator==(Placing, Placing) = default;

private:
    // His levels are so small that two of their tiles fit the bits that one takes elsewhere.
    static constexpr unsigned keysShift = 32 - keyKinds;
    static constexpr std::uint32_t huntedBit = 1U << (keysShift - 1);
    static constexpr unsigned smallTileBits = (keysShift - 1) / 2;
    static constexpr std::uint32_t smallTileMask = (1U << smallTileBits) - 1;
    static_assert((maxSide + 2) * (maxSide + 2) < huntedBit);
    static_assert((maxSideWithMinotaur + 2) * (maxSideWithMinotaur + 2) < smallTileMask);

    std::uint32_t bits_;
};

/// All that decides how a run can go on. With a loose thread it is a placing, and with a solid one a number
/// in the board's list, so only the board can tell where it is.
enum class Position : std::uint32_t {};

constexpr Position loosePosition(Placing placing) {
    return std::bit_cast<Position>(placing);
}

}  // namespace clew
