#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

#include "maze/geometry.hpp"

namespace clew {

/// Random choices that are the same everywhere. The standard fixes an engine's output, but not what its
/// distributions or `std::shuffle` make of it. Nor does it fix the order in which a call's arguments or an
/// operator's operands are worked out, so roll once a statement.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// From 0 up to a `limit` that fits 32 bits.
    std::uint32_t below(std::size_t limit) {
        return static_cast<std::uint32_t>((engine_() >> 32U) * limit >> 32U);
    }
    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }

    /// One of a set of directions, which must not be empty.
    Direction among(unsigned directions) {
        std::array<Direction, 4> choices{};
        std::size_t count = 0;
        for (const Direction way : allDirections) {
            choices[count] = way;
            count += (directions & bitOf(way)) != 0 ? 1 : 0;
        }
        return choices[below(count)];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace clew
