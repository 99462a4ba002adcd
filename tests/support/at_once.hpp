#pragma once

#include "generators/generate.hpp"
#include "maze/breadth_first.hpp"
#include "maze/run.hpp"

namespace clew {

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

inline Par parOf(const Board& board) {
    return measuringPar(board).finish();
}

inline tl::expected<Level, std::string> generate(const Recipe& recipe) {
    return generating(recipe).finish();
}

}  // namespace clew
