#include "game/view/playback.hpp"

#include <algorithm>

namespace clew {

Playback::Playback(const Board& board, SearchCursor& cursor, Overlay& overlay, std::optional<Line> line,
                   std::span<const Direction> threadMoves)
    : cursor_(&cursor), stack_(overlay), stamps_(overlay) {
    for (Position at = board.start(); const Direction move : threadMoves) {
        thread_.push_back({std::exchange(at, board.retrace(at, move)), move});
    }
    if (line) trail_.emplace(board, overlay, *line);
    if (!line) stack_.stamp(board.start().tile(), mark::stacked);
    for (const Event& event : cursor.opening()) show(event);
}

void Playback::seek(std::size_t step) {
    for (; !ending_.empty(); ending_.pop_back()) hide(ending_.back());
    step = std::min(step, cursor_->length());
    while (cursor_->played() < step) {
        const Event event = cursor_->forward();
        show(event);
        if (onStep_) onStep_(event);
    }
    while (cursor_->played() > step) hide(cursor_->backward());
    drawLine();
}

void Playback::conclude() {
    seek(cursor_->length());
    ending_ = cursor_->ending();
    for (const Event& event : ending_) show(event);
    drawLine();
}

void Playback::show(const Event& event) {
    switch (event.kind) {
        case Event::Kind::Push: return lengthen(event);
        case Event::Kind::WindBack: return line_.push_back(thread_[thread_.size() - ++windBacks_]);
        case Event::Kind::Reach: return stamps_.stamp(event.position.tile(), mark::flooded);
        case Event::Kind::Pop:
            ++deadEnds_;
            shorten(event);
            return stamps_.stamp(event.position.tile(), mark::deadEnd);
        case Event::Kind::GiveUp:
            if (!trail_) shorten(event);
            return stamps_.stamp(event.position.tile(), mark::deadEnd);
    }
}

void Playback::hide(const Event& event) {
    switch (event.kind) {
        case Event::Kind::WindBack: --windBacks_; [[fallthrough]];
        case Event::Kind::Push: return shorten(event);
        case Event::Kind::Reach: return stamps_.unstamp(event.position.tile(), mark::flooded);
        case Event::Kind::Pop:
            --deadEnds_;
            lengthen(event);
            return stamps_.unstamp(event.position.tile(), mark::deadEnd);
        case Event::Kind::GiveUp:
            if (!trail_) lengthen(event);
            return stamps_.unstamp(event.position.tile(), mark::deadEnd);
    }
}

void Playback::lengthen(const Event& event) {
    if (!trail_) return stack_.stamp(event.position.tile(), mark::stacked);
    line_.push_back(event.stretch);
}

void Playback::shorten(const Event& event) {
    if (!trail_) return stack_.unstamp(event.position.tile(), mark::stacked);
    line_.pop_back();
    drawn_ = std::min(drawn_, line_.size());
}

void Playback::drawLine() {
    if (!trail_) return;
    trail_->shortenTo(drawn_);
    for (; drawn_ < line_.size(); ++drawn_) trail_->extend(line_[drawn_]);
}

Task<bool> markingSolution(const Board& board, Overlay& overlay) {
    const Trace trace = co_await recording(board, board.header().strategy);
    Cursor cursor(board, trace);
    for (Playback playback(board, cursor, overlay, Line::Route); !cursor.atEnd();) {
        playback.seek(cursor.played() + stepsPerFrame);
        co_yield Progress{};
    }
    co_return trace.solution.solved;
}

}  // namespace clew
