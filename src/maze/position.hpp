#pragma once

#include <cstdint>

#include "maze/grid.hpp"

namespace clew {

/// A tile plus the keys held.
class Position {
public:
    /// Leaves the value unset, so that a search's stack costs nothing until it is used.
    Position() = default;
    constexpr explicit Position(TileIndex tile, Keys keys = 0)
        : bits_(tile | std::uint32_t{keys} << tileBits) {}

    constexpr TileIndex tile() const { return bits_ & ((1U << tileBits) - 1); }
    constexpr Keys keys() const { return static_cast<Keys>(bits_ >> tileBits); }

    friend constexpr bool operator==(Position, Position) = default;

private:
    static constexpr int tileBits = 32 - keyKinds;
    static_assert((maxSide + 2) * (maxSide + 2) < 1 << tileBits);

    std::uint32_t bits_;
};

}  // namespace clew
