#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "game/view/trail.hpp"
#include "maze/cursor.hpp"
#include "maze/route_facts.hpp"

namespace clew {

/// As many steps as can be played between two frames. A longer seek is spread over several.
inline constexpr std::size_t stepsPerFrame = 1'000'000;

/// Where a seek from `from` towards `to` gets in one frame.
constexpr std::size_t oneFrameTowards(std::size_t from, std::size_t to, std::size_t most = stepsPerFrame) {
    return std::clamp(to, from - std::min(from, most), from + most);
}

/// Shows a recorded search of any kind on an overlay, at any step: its stack, its dead ends and what its
/// queue has reached. Hints, the lab, the editor, pictures and the terminal all show a search through this.
/// What it is given must outlive it, and it alone moves the cursor.
class Playback {
public:
    using Event = SearchCursor::Event;

    /// Without a `line`, the stack's tiles are marked instead. `threadMoves` are those of the thread that the
    /// search took over.
    Playback(const Board& board, SearchCursor& cursor, Overlay& overlay, std::optional<Line> line,
             std::span<const Direction> threadMoves = {});

    void seek(std::size_t step);
    /// Goes to the end, and also shows what the search concludes there.
    void conclude();
    /// Has `listener` told of each step played forwards.
    void onStep(std::function<void(const Event&)> listener) { onStep_ = std::move(listener); }

    /// The line from where the search began to the top of its stack, any winding back included.
    std::span<const Edge> line() const { return line_; }
    std::size_t deadEnds() const { return deadEnds_; }

private:
    /// Shows an event, or takes it back.
    void play(const Event& event, bool forwards);
    void changeStack(const Event& event, bool pushes);
    void drawLine();

    const Board* board_;
    SearchCursor* cursor_;
    /// The thread that the search took over, and how much of it is wound back.
    std::vector<Edge> thread_;
    std::size_t windBacks_ = 0;
    std::vector<Edge> line_;
    /// The line is drawn once a seek is over, and only where it differs from the start of this length.
    std::size_t drawn_ = 0;
    std::optional<Trail> trail_;
    Stamps stack_;
    Stamps stamps_;
    std::vector<Event> ending_;
    std::size_t deadEnds_ = 0;
    std::function<void(const Event&)> onStep_;
};

/// Marks the solver's route and dead ends. Returns whether there is a way out.
Task<bool> showingSolution(const Board& board, Overlay& overlay);
/// Marks the first shortest route as a thread, and dots each move by which another parts from it.
Task<> showingShortest(const Board& board, const RouteFacts& routes, Overlay& overlay);

}  // namespace clew
