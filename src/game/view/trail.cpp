#include "game/view/trail.hpp"

namespace clew {

void Trail::extend(Edge edge) {
    const int offset = board_->grid().offset(edge.move);
    for (TileIndex tile = board_->tile(edge.from), end = endOf(edge); tile != end; tile += offset) {
        stamps_.stamp(tile, decal::link(line_, edge.move));
        stamps_.stamp(tile + offset, decal::link(line_, opposite(edge.move)));
    }
    stretches_.push_back(edge);
}

void Trail::shortenTo(std::size_t length) {
    for (; stretches_.size() > length; stretches_.pop_back()) {
        const Edge edge = stretches_.back();
        const int offset = board_->grid().offset(edge.move);
        for (TileIndex tile = endOf(edge); tile != board_->tile(edge.from); tile -= offset) {
            stamps_.unstamp(tile, decal::link(line_, opposite(edge.move)));
            stamps_.unstamp(tile - offset, decal::link(line_, edge.move));
        }
    }
}

TileIndex Trail::endOf(Edge edge) const {
    return board_->isPlain() ? board_->tile(board_->retrace(edge.from, edge.move))
                             : board_->move(edge.from, edge.move).stop;
}

}  // namespace clew
