#pragma once

#include <span>
#include <vector>

#include "maze/cursor.hpp"
#include "maze/run.hpp"

namespace clew {

/// One step of a way that is drawn over the map, as a straight line.
struct Segment {
    Cell from;
    Cell to;
    Direction heading;
    bool windsBack = false;

    friend bool operator==(const Segment&, const Segment&) = default;
};

Segment segmentOf(const Board& board, const RunStep& runStep);
/// The steps that these actions would make. Any wind-backs must come first.
std::vector<RunStep> runStepsOf(const Board& board, const Run& run, std::span<const Action> actions);
std::vector<Segment> segmentsOf(const Board& board, const Run& run, std::span<const Action> actions);
/// How many of the segments can be drawn before one meets a tile that an earlier one has passed.
std::size_t segmentsBeforeCrossing(std::span<const Segment> segments);

/// The end of a line, as far back as its steps can be told apart.
std::vector<Segment> lastSegments(const Board& board, std::span<const Edge> line);

}  // namespace clew
