#pragma once

#include "cli/console.hpp"
#include "game/view/shown_search.hpp"

namespace clew::cli {

/// The tiles that the first shortest route stops on, and those that others part for, to be printed.
Overlay stopsOf(const Board& board, const RouteFacts& routes);

/// The level's symbols, with `*` on the route, `x` on dead ends and what a queue is done with, and `+` on
/// what waits in a queue or where another route goes.
void printGrid(Console& console, const Grid& grid, const Overlay& overlay, bool colour);
/// The classic table: 0 unvisited, 1 wall, 2 route, 3 dead end.
void printDigits(Console& console, const Grid& grid, const Overlay& overlay);

}  // namespace clew::cli
