#pragma once

#include <span>
#include <vector>

#include "maze/cursor.hpp"
#include "maze/run.hpp"

namespace clew {

/// One step of a way that is drawn over the map, as a straight line.
struct Leg {
    Cell from;
    Cell to;
    Direction heading;
    bool windsBack = false;

    friend bool operator==(const Leg&, const Leg&) = default;
};

Leg legOf(const Board& board, const Stride& stride);
/// The steps that these actions would make. Any wind-backs must come first.
std::vector<Stride> stridesOf(const Board& board, const Run& run, std::span<const Action> actions);
std::vector<Leg> legsOf(const Board& board, const Run& run, std::span<const Action> actions);
/// How many of the legs can be drawn before one meets a tile that an earlier one has passed.
std::size_t legsBeforeCrossing(std::span<const Leg> legs);

/// The end of a line, as far back as its steps can be told apart.
std::vector<Leg> lastLegs(const Board& board, std::span<const Stretch> line);

}  // namespace clew
