#pragma once

#include <optional>
#include <set>

#include "import/reader.hpp"

namespace clew {

/// What the user says of a grid of symbols: which are wall, and where the start and the exits are. It begins
/// as the reader understood it.
class Mapping {
public:
    /// `understood` is the level that the reader made of it, if it made one.
    Mapping(SymbolGrid symbols, const Level* understood);

    const SymbolGrid& symbols() const { return symbols_; }
    bool isWall(std::size_t kind) const { return symbols_.kinds[kind].tile == Tile::Wall; }
    void toggleWall(std::size_t kind);

    std::optional<Cell> start() const { return start_; }
    const std::set<Cell>& exits() const { return exits_; }

    /// The first exit that the user places takes the place of the reader's. A later one is added, or removed
    /// if it is there. Returns false for a wall.
    bool place(Tile endpoint, Cell cell);

    Level level() const;

private:
    void takeEndpoint(Cell cell, Tile tile);

    SymbolGrid symbols_;
    std::optional<Cell> start_;
    std::set<Cell> exits_;
    bool hasPlacedExit_ = false;
};

}  // namespace clew
