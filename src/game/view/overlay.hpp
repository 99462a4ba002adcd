#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/grid.hpp"

namespace clew {

/// Everything that is drawn on one tile besides the tile itself.
using Decals = std::uint16_t;

/// The player's solid line or the solver's dotted one. Each has a mark for each side of a tile.
enum class Line : std::uint8_t { Thread = 0, Route = 4 };

namespace decal {

constexpr Decals link(Line line, Direction side) {
    return static_cast<Decals>(bitOf(side) << static_cast<unsigned>(line));
}

constexpr Decals links(Line line) {
    return static_cast<Decals>(everyDirection << static_cast<unsigned>(line));
}

inline constexpr Decals deadEnd = 1U << 8U;
/// Stood on by the player, or taken from a search's queue.
inline constexpr Decals trodden = 1U << 9U;
/// Put in a search's queue.
inline constexpr Decals flooded = 1U << 10U;
inline constexpr Decals unreachable = 1U << 11U;
/// On the solver's stack. A map does not show it.
inline constexpr Decals stacked = 1U << 12U;
inline constexpr unsigned lightShift = 13;
inline constexpr Decals light = 7U << lightShift;

constexpr bool isWaiting(Decals decals) {
    return (decals & (flooded | trodden)) == flooded;
}

}  // namespace decal

/// How well a tile of a dark level shows. Anything above `remembered` is in sight now.
namespace brightness {
inline constexpr int unseen = 0;
inline constexpr int remembered = 1;
inline constexpr int full = 7;
}  // namespace brightness

/// The marks on every tile of a grid, with a log of the latest changes so that a picture can repaint
/// only those.
class Overlay {
public:
    explicit Overlay(const Grid& grid) : decals_(grid.tiles().size()) {}

    Decals operator[](TileIndex tile) const { return decals_[tile]; }
    bool has(TileIndex tile, Decals decals) const { return (decals_[tile] & decals) != 0; }
    void add(TileIndex tile, Decals decals) { assign(tile, decals_[tile] | decals); }
    void remove(TileIndex tile, Decals decals) { assign(tile, decals_[tile] & ~decals); }
    void removeEverywhere(Decals decals) {
        for (Decals& tile : decals_) tile &= ~decals;
        revision_ += log_.size() + 1;
    }

    int light(TileIndex tile) const { return decals_[tile] >> decal::lightShift; }
    void setLight(TileIndex tile, int light) {
        assign(tile, (decals_[tile] & ~decal::light) | light << decal::lightShift);
    }

    /// Logs a change to the tile itself.
    void touch(TileIndex tile) { log_[revision_++ % log_.size()] = tile; }
    /// Counts the changes so far.
    std::uint64_t revision() const { return revision_; }

    /// Calls `visit(TileIndex)` for each change since a revision. Returns false if there were too many
    /// to remember.
    template <class Visit>
    bool forEachChangeSince(std::uint64_t revision, Visit visit) const {
        if (revision_ - revision > log_.size()) return false;
        for (; revision != revision_; ++revision) visit(log_[revision % log_.size()]);
        return true;
    }

    friend bool operator==(const Overlay& a, const Overlay& b) { return a.decals_ == b.decals_; }

private:
    void assign(TileIndex tile, Decals decals) {
        if (decals_[tile] == decals) return;
        decals_[tile] = decals;
        touch(tile);
    }

    std::vector<Decals> decals_;
    std::array<TileIndex, 4096> log_{};
    std::uint64_t revision_ = 0;
};

/// Adds marks so that they can be taken off again, last first. Two positions can share a tile, so a mark
/// comes off only with the stamp that put it there.
class Stamps {
public:
    explicit Stamps(Overlay& overlay) : overlay_(&overlay) {}

    void stamp(TileIndex tile, Decals mark) {
        fresh_.push_back(overlay_->has(tile, mark) ? 0 : 1);
        overlay_->add(tile, mark);
    }

    void unstamp(TileIndex tile, Decals mark) {
        if (fresh_.back() != 0) overlay_->remove(tile, mark);
        fresh_.pop_back();
    }

private:
    Overlay* overlay_;
    std::vector<std::uint8_t> fresh_;
};

}  // namespace clew
