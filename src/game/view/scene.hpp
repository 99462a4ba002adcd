#pragma once

#include <cstdint>

#include "game/view/overlay.hpp"
#include "maze/board.hpp"

namespace clew {

/// Which of the solver's marks are drawn faintly.
enum class Faint : std::uint8_t { Nothing, DeadEnds, Both };

/// What moves on the tiles themselves. It goes by a few steps, since each is a drawing of its own.
struct TileMotion {
    static constexpr int steps = 4;

    /// How far the thread wanders from the middle of its tiles: 0 is taut, and less is the other way.
    int slack = steps;
    /// The doors of these keys have opened only so far.
    Keys opening = 0;
    int opened = 0;

    friend bool operator==(const TileMotion&, const TileMotion&) = default;
};

/// All that decides how a map looks.
struct Scene {
    const Grid* grid = nullptr;
    /// May be null: then nothing is marked.
    const Overlay* overlay = nullptr;
    /// Held keys fade, and their doors stand open.
    Keys keys = 0;
    /// Tiles show only as far as the overlay lights them.
    bool dark = false;
    /// Tiles carry the 0, 1, 2 and 3 of the classic programs.
    bool digits = false;
    Faint faint = Faint::Nothing;
    /// The Minotaur is drawn over the map wherever he is, so his first tile shows as floor.
    bool minotaurRoams = false;
    bool hasSolidThread = false;
    TileMotion motion{};

    Decals marksAt(TileIndex tile) const { return overlay != nullptr ? (*overlay)[tile] : Decals{0}; }

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// A board as it stands in one position of a run or a search.
inline Scene sceneOf(const Board& board, const Overlay* overlay, Position position, bool dark = false) {
    return {.grid = &board.grid(),
            .overlay = overlay,
            .keys = board.placing(position).keys(),
            .dark = dark,
            .minotaurRoams = true,
            .hasSolidThread = board.hasSolidThread()};
}

/// A place on the map in tiles, which may lie between them. A tile's centre has its cell's numbers.
struct Spot {
    double row = 0;
    double col = 0;

    friend bool operator==(const Spot&, const Spot&) = default;
};

constexpr Spot spotOf(Cell cell) {
    return {static_cast<double>(cell.row), static_cast<double>(cell.col)};
}

constexpr Spot between(Spot from, Spot to, double fraction) {
    return {from.row + (to.row - from.row) * fraction, from.col + (to.col - from.col) * fraction};
}

}  // namespace clew
