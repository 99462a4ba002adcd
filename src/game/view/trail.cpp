#include "game/view/trail.hpp"

namespace clew {

void Trail::extend(Stretch stretch) {
    const int offset = board_->grid().offset(stretch.move);
    for (TileIndex tile = stretch.from.tile(), end = endOf(stretch); tile != end; tile += offset) {
        stamps_.stamp(tile, mark::link(line_, stretch.move));
        stamps_.stamp(tile + offset, mark::link(line_, opposite(stretch.move)));
    }
    stretches_.push_back(stretch);
}

void Trail::shortenTo(std::size_t length) {
    for (; stretches_.size() > length; stretches_.pop_back()) {
        const Stretch stretch = stretches_.back();
        const int offset = board_->grid().offset(stretch.move);
        for (TileIndex tile = endOf(stretch); tile != stretch.from.tile(); tile -= offset) {
            stamps_.unstamp(tile, mark::link(line_, opposite(stretch.move)));
            stamps_.unstamp(tile - offset, mark::link(line_, stretch.move));
        }
    }
}

TileIndex Trail::endOf(Stretch stretch) const {
    return board_->isPlain() ? board_->retrace(stretch.from, stretch.move).tile()
                             : board_->move(stretch.from, stretch.move).stop;
}

}  // namespace clew
