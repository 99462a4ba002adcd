#pragma once

#include "cli/console.hpp"
#include "game/view/playback.hpp"

namespace clew::cli {

/// A recorded search, to be printed at any step. The board and the trace must outlive it.
struct SearchView : ShownSearch<Cursor> {
    SearchView(const Board& board, const Trace& trace)
        : ShownSearch(board, Cursor(board, trace), std::nullopt) {}
};

/// The tiles that the first shortest route stops on, and those that others part for, to be printed.
Overlay stopsOf(const Board& board, const RouteFacts& routes);

/// The level's symbols, with `*` on the route, `x` on dead ends and `+` where another route goes.
void printGrid(Console& console, const Grid& grid, const Overlay& overlay, bool colour);
/// The classic table: 0 unvisited, 1 wall, 2 route, 3 dead end.
void printDigits(Console& console, const Grid& grid, const Overlay& overlay);

}  // namespace clew::cli
