#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/buffer.hpp"
#include "maze/level.hpp"
#include "maze/position.hpp"

namespace clew {

/// The tiles that a solid thread covers, a bit each.
class SolidThread {
public:
    using Bits = __uint128_t;
    static_assert(mostTilesWithSolidThread == 8 * sizeof(Bits));

    /// `bitOf` numbers the tiles that are not wall.
    SolidThread(const std::uint8_t* bitOf, Bits bits) : bitOf_(bitOf), bits_(bits) {}

    bool covers(TileIndex tile) const { return (bits_ >> bitOf_[tile] & 1U) != 0; }
    void cover(TileIndex tile) {
        bits_ |= Bits{1} << bitOf_[tile];
        ++added_;
    }
    Bits bits() const { return bits_; }
    /// How many tiles it has covered since it was made.
    std::size_t added() const { return added_; }

private:
    const std::uint8_t* bitOf_;
    Bits bits_;
    std::size_t added_ = 0;
};

/// Every position that a solid thread can reach, numbered from the start's 0, so that a search needs to know
/// nothing of the thread. Each move leads to a higher number.
class ThreadPositions {
public:
    ThreadPositions(const Grid& grid, Placing start);

    /// Lists them, or returns false once there are too many. `step(Placing, Direction, SolidThread&)` makes a
    /// move, and returns the same placing if that does nothing.
    template <class Step>
    bool list(Step step) {
        // Equal threads are equally long, so it takes a length at a time, and its tables fit the cache.
        std::vector<std::vector<Arrival>> byLength(mostTilesWithSolidThread + 1);
        std::vector<std::uint32_t> slots;
        for (std::size_t length = 0, done = 0; length < mostTilesWithSolidThread; ++length) {
            std::vector<Arrival>& longer = byLength[length + 1];
            const std::size_t mostNew =
                std::min(longer.size() + 4 * (size_ - done), mostPositionsWithSolidThread);
            slots.assign(std::bit_ceil(mostNew + mostNew / 4 + 2), 0);
            for (const std::size_t end = size_; done < end; ++done) {
                const auto from = static_cast<Position>(done);
                for (unsigned ways = waysOn(from); ways != 0; ways &= ways - 1) {
                    const auto way = static_cast<Direction>(std::countr_zero(ways));
                    SolidThread laid = thread(from);
                    const Placing after = step(placing(from), way, laid);
                    if (after != placing(from))
                        byLength[length + laid.added()].push_back({laid.bits(), after, from, way});
                }
                if (longer.size() >= arrivalsAtOnce && !number(longer, slots)) return false;
            }
            if (!number(longer, slots)) return false;
            longer.shrink_to_fit();
        }
        makeRoomFor(size_);
        return true;
    }

    std::size_t size() const { return size_; }
    Placing placing(Position position) const { return placings_.data()[numberOf(position)]; }
    SolidThread thread(Position position) const {
        return {bitOf_.data(), threads_.data()[numberOf(position)]};
    }
    Position after(Position from, Direction way) const { return next_.data()[numberOf(from)][indexOf(way)]; }

private:
    /// Where a move has led, which may be where another has.
    struct Arrival {
        SolidThread::Bits thread;
        Placing placing;
        Position from;
        Direction way;
    };

    /// Looking them up in a row lets the processor wait for several at once.
    static constexpr std::size_t arrivalsAtOnce = 512;

    static std::size_t numberOf(Position position) { return static_cast<std::size_t>(position); }

    /// The moves that neither a wall nor the thread blocks, found without a branch.
    unsigned waysOn(Position from) const {
        const auto& beside = beside_[bitOf_.data()[placing(from).tile()]];
        unsigned ways = 0;
        for (const Direction way : allDirections)
            ways |= static_cast<unsigned>((beside[indexOf(way)] & ~thread(from).bits()) != 0) << indexOf(way);
        return ways;
    }
    /// Takes the arrivals, and adds as a position each that is not yet in `slots`, an open hash table.
    /// Returns false once there are too many.
    bool number(std::vector<Arrival>& arrivals, std::span<std::uint32_t> slots);
    void add(Placing placing, SolidThread::Bits thread);
    void makeRoomFor(std::size_t positions);

    Buffer<std::uint8_t> bitOf_;
    /// For each tile but an exit, the bit of each neighbour that is no wall.
    std::array<std::array<SolidThread::Bits, 4>, mostTilesWithSolidThread> beside_{};
    std::size_t size_ = 0;
    Buffer<Placing> placings_;
    Buffer<SolidThread::Bits> threads_;
    Buffer<std::array<Position, 4>> next_;
};

}  // namespace clew
