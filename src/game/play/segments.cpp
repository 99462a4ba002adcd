#include "game/play/segments.hpp"

#include <algorithm>
#include <set>

namespace clew {

Segment segmentOf(const Board& board, const RunStep& runStep) {
    const Cell from = board.cell(runStep.move.from);
    const Cell stop = board.grid().cell(runStep.move.stop);
    if (runStep.kind != RunStep::Kind::WindsBack) return {from, stop, runStep.move.direction};
    return {stop, from, opposite(runStep.move.direction), true};
}

std::vector<RunStep> runStepsOf(const Board& board, const Run& run, std::span<const Action> actions) {
    std::vector<RunStep> runSteps;
    std::size_t knot = run.threadMoves().size();
    for (Position at = run.position(); const Action action : actions) {
        const auto direction = directionOf(action);
        if (!direction) at = run.thread()[--knot];
        const Move move = board.move(at, direction ? *direction : run.threadMoves()[knot]);
        runSteps.push_back({direction ? RunStep::Kind::Unrolls : RunStep::Kind::WindsBack, move});
        if (direction) at = move.to;
    }
    return runSteps;
}

std::vector<Segment> segmentsOf(const Board& board, const Run& run, std::span<const Action> actions) {
    std::vector<Segment> segments;
    for (const RunStep& runStep : runStepsOf(board, run, actions))
        segments.push_back(segmentOf(board, runStep));
    return segments;
}

std::size_t segmentsBeforeCrossing(std::span<const Segment> segments) {
    std::set<Cell> passed;
    for (const Segment& segment : segments) {
        passed.insert(segment.from);
        for (Cell at = segment.from; at != segment.to;) {
            at = neighbour(at, segment.heading);
            if (!passed.insert(at).second) return &segment - segments.data();
        }
    }
    return segments.size();
}

std::vector<Segment> lastSegments(const Board& board, std::span<const Edge> line) {
    constexpr std::size_t most = 6;
    std::vector<Segment> segments;
    for (const Edge edge : line.last(std::min(line.size(), most)))
        segments.push_back(segmentOf(board, {RunStep::Kind::Unrolls, board.move(edge.from, edge.move)}));
    while (segmentsBeforeCrossing(segments) < segments.size()) segments.erase(segments.begin());
    return segments;
}

}  // namespace clew
