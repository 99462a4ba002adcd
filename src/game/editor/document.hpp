#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "maze/level.hpp"

namespace clew {

struct GridSize {
    int rows = 0;
    int cols = 0;

    friend bool operator==(const GridSize&, const GridSize&) = default;
};

/// A level being edited, with its whole history as differences. Changes gather in an open edit, which
/// becomes one undo entry when it is committed.
class Document {
public:
    explicit Document(Level level) : level_(std::move(level)) {}

    const Level& level() const { return level_; }
    const Grid& grid() const { return level_.grid; }
    GridSize size() const { return {grid().rows(), grid().cols()}; }

    /// Does nothing outside the grid.
    void set(Cell cell, Tile tile);
    void commit();
    /// Takes back the open edit. A tool shows a preview by drawing for real, and rolls it back to redraw.
    void rollBack();

    /// One undo entry. Changes to the same `field` in a row share one, as typing should.
    void setHeader(Header header, const std::string& field);
    /// Adds to the open edit, at most once. Keeps the top left; new tiles are floor.
    void resize(GridSize size);

    /// One undo entry, for the size, the tiles and the header together.
    void replace(const Level& level);

    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < history_.size(); }
    void undo();
    void redo();

    bool isModified() const { return savedAt_ != done_ || !open_.tiles.empty(); }
    void markSaved() { savedAt_ = done_; }
    /// For a level that is in no file yet.
    void markUnsaved() { savedAt_.reset(); }

    /// Grows with every change, so that others can tell when to catch up.
    std::uint64_t revision() const { return revision_; }
    /// Has `listener` told of each tile that changes without the size changing.
    void onTileChange(std::function<void(Cell)> listener) { onTileChange_ = std::move(listener); }

private:
    /// Tiles side by side that changed alike.
    struct TileRun {
        Cell first;
        std::uint16_t length;
        Tile before;
        Tile after;
    };

    template <class T>
    struct Change {
        T before;
        T after;
    };

    struct Edit {
        std::vector<TileRun> tiles;
        std::optional<Change<GridSize>> size;
        /// How many of the tile runs came before the change of size.
        std::size_t runsBeforeSize = 0;
        std::optional<Change<Header>> header;
        std::string field;
    };

    void apply(const Edit& edit);
    void takeBack(const Edit& edit);
    void write(const TileRun& run, Tile tile);
    void reshape(GridSize size);

    Level level_;
    Edit open_;
    std::vector<Edit> history_;
    std::size_t done_ = 0;
    std::optional<std::size_t> savedAt_ = 0;
    std::uint64_t revision_ = 0;
    std::function<void(Cell)> onTileChange_;
};

}  // namespace clew
