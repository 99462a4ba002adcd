#include "game/view/playback.hpp"

#include <algorithm>

namespace clew {

Playback::Playback(const Board& board, SearchCursor& cursor, Overlay& overlay, std::optional<Line> line,
                   std::span<const Direction> threadMoves)
    : board_(&board), cursor_(&cursor), stack_(overlay), stamps_(overlay) {
    for (Position at = board.start(); const Direction move : threadMoves) {
        thread_.push_back({std::exchange(at, board.retrace(at, move)), move});
    }
    if (line) trail_.emplace(board, overlay, *line);
    if (!line) stack_.stamp(board.tile(board.start()), decal::stacked);
    for (const Event& event : cursor.opening()) play(event, true);
}

void Playback::seek(std::size_t step) {
    for (; !ending_.empty(); ending_.pop_back()) play(ending_.back(), false);
    step = std::min(step, cursor_->length());
    while (cursor_->played() < step) {
        const Event event = cursor_->forward();
        play(event, true);
        if (onStep_) onStep_(event);
    }
    while (cursor_->played() > step) play(cursor_->backward(), false);
    drawLine();
}

void Playback::conclude() {
    seek(cursor_->length());
    ending_ = cursor_->ending();
    for (const Event& event : ending_) play(event, true);
    drawLine();
}

void Playback::play(const Event& event, bool forwards) {
    const TileIndex tile = board_->tile(event.position);
    const auto stamp = [&](TileIndex on, Decals mark) {
        forwards ? stamps_.stamp(on, mark) : stamps_.unstamp(on, mark);
    };
    switch (event.kind) {
        case Event::Kind::Push: return changeStack(event, forwards);
        case Event::Kind::Reach: return stamp(tile, decal::flooded);
        case Event::Kind::Take:
            if (forwards) stamp(tile, decal::trodden);
            event.forEachQueued(*board_, forwards,
                                [&](Position to) { stamp(board_->tile(to), decal::flooded); });
            if (!forwards) stamp(tile, decal::trodden);
            return;
        case Event::Kind::WindBack:
            if (forwards) return line_.push_back(thread_[thread_.size() - ++windBacks_]);
            --windBacks_;
            return changeStack(event, false);
        case Event::Kind::Pop: forwards ? ++deadEnds_ : --deadEnds_; break;
        case Event::Kind::GiveUp: break;
    }
    // The start, which is given up last, has no edge of the line.
    if (event.kind == Event::Kind::Pop || !trail_) changeStack(event, !forwards);
    // A solid thread's marks come off with it.
    if (!board_->hasSolidThread()) stamp(tile, decal::deadEnd);
}

void Playback::changeStack(const Event& event, bool pushes) {
    const TileIndex tile = board_->tile(event.position);
    if (!trail_) return pushes ? stack_.stamp(tile, decal::stacked) : stack_.unstamp(tile, decal::stacked);
    if (pushes) return line_.push_back(event.edge);
    line_.pop_back();
    drawn_ = std::min(drawn_, line_.size());
}

void Playback::drawLine() {
    if (!trail_) return;
    trail_->shortenTo(drawn_);
    for (; drawn_ < line_.size(); ++drawn_) trail_->extend(line_[drawn_]);
}

Task<bool> showingSolution(const Board& board, Overlay& overlay) {
    const Trace trace = co_await recording(board, board.header().strategy);
    Cursor cursor(board, trace);
    for (Playback playback(board, cursor, overlay, Line::Route); !cursor.atEnd();) {
        playback.seek(cursor.played() + stepsPerFrame);
        co_yield Progress{};
    }
    co_return trace.solution.solved;
}

Task<> showingShortest(const Board& board, const RouteFacts& routes, Overlay& overlay) {
    Pacer pacer;
    for (const Line line : {Line::Thread, Line::Route}) {
        Trail trail(board, overlay, line);
        for (const Edge edge : line == Line::Thread ? routes.route : routes.branchings) {
            trail.extend(edge);
            if (pacer.isDue()) co_yield Progress{};
        }
    }
}

}  // namespace clew
