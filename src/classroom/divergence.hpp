#pragma once

#include <optional>
#include <vector>

#include "classroom/marking.hpp"
#include "maze/solver.hpp"

namespace clew {

// Where each kind of answer first parts from a search. A right one does nowhere.

/// `right` is the search's own table.
std::optional<Divergence> divergenceOf(const AnswerTable& table, const AnswerTable& right, const Board& board,
                                       const Trace& trace);
/// Right is the route, from either end and with or without the start. Unless it `isCalledRoute`, so are the
/// visits, the whole walk, and the pushes and pops.
std::optional<Divergence> divergenceOf(std::vector<Cell> cells, bool isCalledRoute, const Board& board,
                                       const Trace& trace);
/// Right is the route and, unless it `isCalledRoute`, the whole walk.
std::optional<Divergence> divergenceOf(const std::vector<Direction>& moves, bool isCalledRoute,
                                       const Board& board, const Trace& trace);

/// An exit that was not reached may keep the 2 that marks it.
bool isSameTable(const AnswerTable& table, const AnswerTable& right, const Board& board);
/// The first dead end, for a table that has 0 there.
std::optional<Divergence> firstUnmarking(const Board& board, const Trace& trace);

}  // namespace clew
