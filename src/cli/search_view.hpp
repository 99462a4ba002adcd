#pragma once

#include <cstdint>
#include <vector>

#include "cli/console.hpp"
#include "maze/cursor.hpp"

namespace clew::cli {

/// Plays a recorded search, and prints the grid with what the solver has made of each tile so far. The
/// board and the trace must outlive it.
class SearchView {
public:
    SearchView(const Board& board, const Trace& trace);

    const Cursor& cursor() const { return cursor_; }
    Cursor::Event forward();
    void playToEnd();

    /// The level's symbols, with `*` on the route and `x` on dead ends.
    void printGrid(Console& console, bool colour) const;
    /// The classic table: 0 unvisited, 1 wall, 2 route, 3 dead end.
    void printDigits(Console& console) const;

private:
    enum class State { Unvisited, Wall, Route, DeadEnd };

    State state(Cell cell) const;

    const Board* board_;
    const Trace* trace_;
    Cursor cursor_;
    /// For each tile, twice the number of times that it is on the stack, plus 1 once it was popped.
    std::vector<std::uint8_t> visits_;
};

}  // namespace clew::cli
