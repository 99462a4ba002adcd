#include "import/mapping.hpp"

#include <utility>

namespace clew {

Mapping::Mapping(SymbolGrid symbols, const Level* understood) : symbols_(std::move(symbols)) {
    if (understood != nullptr) {
        understood->grid.forEachFeature([this](Cell cell, Tile tile) { takeEndpoint(cell, tile); });
    } else {
        // A symbol that occurs once is surely no more than one mark.
        level().grid.forEachFeature([this](Cell cell, Tile tile) {
            if (symbols_.kinds[symbols_.kindAt(cell)].count == 1) takeEndpoint(cell, tile);
        });
    }
    for (SymbolGrid::Kind& kind : symbols_.kinds) {
        if (kind.tile == Tile::Start || kind.tile == Tile::Exit) kind.tile = Tile::Floor;
    }
}

void Mapping::takeEndpoint(Cell cell, Tile tile) {
    if (tile == Tile::Start && !start_) start_ = cell;
    if (tile == Tile::Exit) exits_.insert(cell);
}

void Mapping::toggleWall(std::size_t kind) {
    symbols_.kinds[kind].tile = isWall(kind) ? Tile::Floor : Tile::Wall;
    const auto isWalledUp = [this](Cell cell) { return isWall(symbols_.kindAt(cell)); };
    if (start_ && isWalledUp(*start_)) start_.reset();
    std::erase_if(exits_, isWalledUp);
}

bool Mapping::place(Tile endpoint, Cell cell) {
    if (isWall(symbols_.kindAt(cell))) return false;
    if (endpoint == Tile::Start) {
        start_ = cell;
        exits_.erase(cell);
        return true;
    }
    if (!std::exchange(hasPlacedExit_, true)) exits_.clear();
    if (start_ == cell) start_.reset();
    if (exits_.erase(cell) == 0) exits_.insert(cell);
    return true;
}

Level Mapping::level() const {
    Level level{symbols_.header, Grid(symbols_.rows, symbols_.cols)};
    for (int row = 0; row < symbols_.rows; ++row) {
        for (int col = 0; col < symbols_.cols; ++col)
            level.grid.set({row, col}, symbols_.kinds[symbols_.kindAt({row, col})].tile);
    }
    if (start_) level.grid.set(*start_, Tile::Start);
    for (const Cell exit : exits_) level.grid.set(exit, Tile::Exit);
    return level;
}

}  // namespace clew
