#include "maze/solid_thread.hpp"

namespace clew {
namespace {

/// Its high bits are the well mixed ones.
std::uint64_t hashOf(Placing placing, SolidThread::Bits thread) {
    constexpr std::uint64_t goldenRatio = 0x9e37'79b9'7f4a'7c15;
    std::uint64_t hash = std::bit_cast<std::uint32_t>(placing);
    for (const SolidThread::Bits word : {thread, thread >> 64U})
        hash = (std::rotl(hash, 32) ^ static_cast<std::uint64_t>(word)) * goldenRatio;
    return hash;
}

}  // namespace

ThreadPositions::ThreadPositions(const Grid& grid, Placing start) : bitOf_(grid.tiles().size()) {
    std::uint8_t bit = 0;
    for (TileIndex tile = 0; tile < grid.tiles().size(); ++tile) {
        if (grid[tile] != Tile::Wall) bitOf_.data()[tile] = bit++;
    }
    for (TileIndex tile = 0; tile < grid.tiles().size(); ++tile) {
        if (grid[tile] == Tile::Wall || grid[tile] == Tile::Exit) continue;
        for (const Direction way : allDirections) {
            const TileIndex next = tile + grid.offset(way);
            if (grid[next] != Tile::Wall)
                beside_[bitOf_.data()[tile]][indexOf(way)] = SolidThread::Bits{1} << bitOf_.data()[next];
        }
    }
    SolidThread thread(bitOf_.data(), 0);
    thread.cover(start.tile());
    // Room that is never touched takes no time, and growing would copy.
    makeRoomFor(mostPositionsWithSolidThread);
    add(start, thread.bits());
}

bool ThreadPositions::number(std::vector<Arrival>& arrivals, std::span<std::uint32_t> slots) {
    // No move leads to the start, so zero is a free slot.
    const std::size_t last = slots.size() - 1;
    for (const auto& [thread, placing, from, way] : arrivals) {
        std::size_t slot = hashOf(placing, thread) >> std::countl_zero(std::uint64_t{last});
        while (slots[slot] != 0 &&
               (threads_.data()[slots[slot]] != thread || placings_.data()[slots[slot]] != placing))
            slot = (slot + 1) & last;
        if (slots[slot] == 0) {
            if (size_ == mostPositionsWithSolidThread) return false;
            slots[slot] = static_cast<std::uint32_t>(size_);
            add(placing, thread);
        }
        next_.data()[numberOf(from)][indexOf(way)] = Position{slots[slot]};
    }
    arrivals.clear();
    return true;
}

void ThreadPositions::add(Placing placing, SolidThread::Bits thread) {
    placings_.data()[size_] = placing;
    threads_.data()[size_] = thread;
    next_.data()[size_].fill(static_cast<Position>(size_));
    ++size_;
}

void ThreadPositions::makeRoomFor(std::size_t positions) {
    placings_.resize(positions);
    threads_.resize(positions);
    next_.resize(positions);
}

}  // namespace clew
