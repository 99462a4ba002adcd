#pragma once

#include <memory>
#include <utility>

#include "maze/cursor.hpp"
#include "maze/tile_numbers.hpp"

namespace clew {

/// Plays a search that takes its marks back, and counts how often it has stopped on each tile.
class TriesCursor final : public Cursor {
public:
    TriesCursor(const Board& board, std::shared_ptr<const Trace> trace)
        : Cursor(board, std::move(trace)), tries_(board.grid()) {}

    Event forward() override {
        const Event event = Cursor::forward();
        const TileIndex tile = board().tile(event.position);
        if (event.kind == Event::Kind::Push) tries_.write(tile, tries_[tile].value_or(0) + 1);
        return event;
    }
    Event backward() override {
        const Event event = Cursor::backward();
        if (event.kind == Event::Kind::Push) tries_.rubOut(board().tile(event.position));
        return event;
    }
    const TileNumbers* numbers() const override { return &tries_; }

private:
    TileNumbers tries_;
};

}  // namespace clew
