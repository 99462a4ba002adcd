#include "game/editor/document.hpp"

#include <algorithm>
#include <utility>

namespace clew {

void Document::set(Cell cell, Tile tile) {
    if (!grid().contains(cell) || grid().at(cell) == tile) return;
    const TileRun change{cell, 1, grid().at(cell), tile};
    write(change, tile);

    auto& runs = open_.tiles;
    const auto continues = [&](const TileRun& run) {
        return cell == Cell{run.first.row, run.first.col + run.length} && run.before == change.before &&
               run.after == tile;
    };
    if (runs.size() > open_.runsBeforeSize && continues(runs.back())) {
        ++runs.back().length;
    } else {
        runs.push_back(change);
    }
}

void Document::commit() {
    if (open_.tiles.empty() && !open_.size && !open_.header) return;
    if (savedAt_ > done_) savedAt_.reset();
    history_.resize(done_++);
    history_.push_back(std::exchange(open_, {}));
}

void Document::rollBack() {
    takeBack(std::exchange(open_, {}));
}

void Document::setHeader(Header header, const std::string& field) {
    if (header == level_.header) return;
    commit();
    if (canUndo() && !canRedo() && savedAt_ != done_ && history_.back().field == field) {
        history_.back().header->after = header;
    } else {
        open_ = {.header = Change<Header>{level_.header, header}, .field = field};
        commit();
    }
    level_.header = std::move(header);
    ++revision_;
}

void Document::resize(GridSize size) {
    if (size == this->size()) return;
    // What is cut off is recorded as turning to floor, which is what growing back makes of it.
    for (int row = 0; row < grid().rows(); ++row) {
        for (int col = row < size.rows ? size.cols : 0; col < grid().cols(); ++col)
            set({row, col}, Tile::Floor);
    }
    open_.size = Change<GridSize>{this->size(), size};
    open_.runsBeforeSize = open_.tiles.size();
    reshape(size);
}

void Document::replace(const Level& level) {
    commit();
    resize({level.grid.rows(), level.grid.cols()});
    for (int row = 0; row < grid().rows(); ++row) {
        for (int col = 0; col < grid().cols(); ++col) set({row, col}, level.grid.at({row, col}));
    }
    if (level.header != level_.header) {
        open_.header = Change<Header>{std::exchange(level_.header, level.header), level.header};
        ++revision_;
    }
    commit();
}

void Document::undo() {
    commit();
    if (canUndo()) takeBack(history_[--done_]);
}

void Document::redo() {
    commit();
    if (canRedo()) apply(history_[done_++]);
}

void Document::apply(const Edit& edit) {
    const auto redo = [&](const TileRun& run) { write(run, run.after); };
    const auto resized = edit.tiles.begin() + static_cast<std::ptrdiff_t>(edit.runsBeforeSize);
    std::for_each(edit.tiles.begin(), resized, redo);
    if (edit.size) reshape(edit.size->after);
    std::for_each(resized, edit.tiles.end(), redo);
    if (edit.header) level_.header = edit.header->after;
    ++revision_;
}

void Document::takeBack(const Edit& edit) {
    if (edit.header) level_.header = edit.header->before;
    const auto undo = [&](const TileRun& run) { write(run, run.before); };
    const auto resized = edit.tiles.rend() - static_cast<std::ptrdiff_t>(edit.runsBeforeSize);
    std::for_each(edit.tiles.rbegin(), resized, undo);
    if (edit.size) reshape(edit.size->before);
    std::for_each(resized, edit.tiles.rend(), undo);
    ++revision_;
}

void Document::write(const TileRun& run, Tile tile) {
    for (Cell cell = run.first; cell.col < run.first.col + run.length; ++cell.col) {
        level_.grid.set(cell, tile);
        if (onTileChange_) onTileChange_(cell);
    }
    ++revision_;
}

void Document::reshape(GridSize size) {
    Grid reshaped(size.rows, size.cols);
    for (int row = 0; row < std::min(size.rows, grid().rows()); ++row) {
        std::ranges::copy(grid().row(row).first(std::min(size.cols, grid().cols())),
                          reshaped.row(row).begin());
    }
    level_.grid = std::move(reshaped);
    ++revision_;
}

}  // namespace clew
