#include "game/view/playback.hpp"

#include <algorithm>

namespace clew {

Playback::Playback(const Board& board, const Trace& trace, Overlay& overlay, Line line,
                   std::span<const Direction> threadMoves)
    : cursor_(board, trace),
      threadMoves_(threadMoves.begin(), threadMoves.end()),
      trail_(board, overlay, line),
      stamps_(overlay) {}

void Playback::seek(std::size_t step) {
    while (cursor_.played() < step && !cursor_.atEnd()) forward();
    while (cursor_.played() > step) backward();
    trail_.shortenTo(drawn_);
    for (; drawn_ < line_.size(); ++drawn_) trail_.extend(line_[drawn_]);
}

void Playback::forward() {
    const Position top = cursor_.stack().back();
    const auto [step, position] = cursor_.forward();
    switch (step.kind()) {
        case Step::Kind::Push:
            line_.push_back({top, step.move()});
            if (onPush_) onPush_(position);
            break;
        case Step::Kind::Pop:
            dropStretch();
            stamps_.stamp(position.tile(), mark::deadEnd);
            ++deadEnds_;
            break;
        case Step::Kind::WindBack:
            line_.push_back({cursor_.stack().back(), threadMoves_[cursor_.stack().size() - 1]});
            break;
    }
}

void Playback::backward() {
    const Position top = cursor_.stack().back();
    const auto [step, position] = cursor_.backward();
    if (step.kind() != Step::Kind::Pop) return dropStretch();
    line_.push_back({top, step.move()});
    stamps_.unstamp(position.tile(), mark::deadEnd);
    --deadEnds_;
}

void Playback::dropStretch() {
    line_.pop_back();
    drawn_ = std::min(drawn_, line_.size());
}

void markSolution(const Board& board, const Trace& trace, Overlay& overlay) {
    Playback(board, trace, overlay, Line::Route).seek(trace.steps.size());
}

}  // namespace clew
