#pragma once

#include <span>

#include "generators/generate.hpp"
#include "maze/breadth_first.hpp"
#include "maze/run.hpp"

namespace clew {

/// The styles that are not puzzles.
inline constexpr auto carvedStyles = std::span(mazeStyles).first(static_cast<std::size_t>(MazeStyle::Ice));

// Tasks, done at once.

inline Solution solve(const Board& board, Strategy strategy) {
    return solving(board, strategy).finish();
}

inline Trace record(const Board& board, Strategy strategy) {
    return recording(board, strategy).finish();
}

inline std::optional<std::size_t> shortestLength(const Board& board) {
    return measuringShortest(board).finish();
}

inline Flood flood(const Board& board, FloodUntil until = FloodUntil::FirstExit) {
    return flooding(board, until).finish();
}

inline Trace hintFor(const Board& board, const Run& run) {
    return recording(board, board.header().strategy, {run.thread().begin(), run.thread().end()}).finish();
}

inline Par parOf(const Board& board) {
    return measuringPar(board).finish();
}

inline tl::expected<Level, std::string> generate(const Recipe& recipe) {
    return generating(recipe).finish();
}

}  // namespace clew
