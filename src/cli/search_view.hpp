#pragma once

#include "cli/console.hpp"
#include "game/view/playback.hpp"

namespace clew::cli {

/// Plays a recorded search, and prints the grid with what the solver has made of each tile so far. The
/// board and the trace must outlive it.
class SearchView : public ShownSearch<Cursor> {
public:
    SearchView(const Board& board, const Trace& trace)
        : ShownSearch(board, Cursor(board, trace), std::nullopt), board_(&board) {}

    /// The level's symbols, with `*` on the route and `x` on dead ends.
    void printGrid(Console& console, bool colour) const;
    /// The classic table: 0 unvisited, 1 wall, 2 route, 3 dead end.
    void printDigits(Console& console) const;

private:
    enum class State { Unvisited, Wall, Route, DeadEnd };

    State state(Cell cell) const;

    const Board* board_;
};

}  // namespace clew::cli
