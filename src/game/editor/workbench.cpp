#include "game/editor/workbench.hpp"

#include <algorithm>
#include <utility>

#include "maze/flaw.hpp"

namespace clew {

Workbench::Workbench(Level level)
    : document_(std::move(level)), cursor_{document_.size().rows / 2, document_.size().cols / 2} {}

void Workbench::choose(Tool tool) {
    release();
    tool_ = tool;
    selection_.reset();
}

void Workbench::choose(Tile tile) {
    choose(tool_ == Tool::Select ? Tool::Pencil : tool_);
    tile_ = tile;
}

void Workbench::choose(Symmetry symmetry) {
    release();
    symmetry_ = symmetry;
}

void Workbench::chooseMissingEndpoint() {
    for (const Flaw& flaw : findFlaws(document_.level())) {
        if (!flaw.isMissingEndpoint()) continue;
        tile_ = flaw.kind == Flaw::Kind::NoStart ? Tile::Start : Tile::Exit;
        return;
    }
}

void Workbench::press(Nib nib) {
    release();
    const Grid& grid = document_.grid();
    const bool erases = nib == Nib::Eraser;
    Stroke stroke{.tool = erases && tool_ == Tool::Select ? Tool::Pencil : tool_,
                  .anchor = cursor_,
                  .tile = erases ? Tile::Floor : tile_};
    const bool onMark = isUnique(grid.at(cursor_)) || grid.at(cursor_) == Tile::Exit;
    const bool inSelection = selection_ && selection_->contains(cursor_);
    if (!erases && (inSelection || (onMark && tool_ == Tool::Pencil))) {
        stroke.source = inSelection ? *selection_ : Area{cursor_, cursor_};
        stroke.piece = copyOf(grid, stroke.source);
        uncovered_ = inSelection ? underSelection() : Grid(1, 1);
    } else {
        hidden_.reset();
    }
    stroke_ = std::move(stroke);
    redrawStroke(cursor_);
}

void Workbench::moveTo(Cell cell) {
    const Cell previous = std::exchange(cursor_, nearest(cell));
    if (stroke_ && cursor_ != previous) redrawStroke(previous);
}

void Workbench::redrawStroke(Cell previous) {
    const auto& [tool, anchor, tile, piece, source] = *stroke_;
    if (piece) {
        document_.rollBack();
        if (cursor_ == anchor && !selection_) return;
        clew::paste(document_, uncovered_, source.first);
        // The piece stops at the edge instead of losing what would hang over it.
        const auto [rows, cols] = document_.size();
        return putDown(*piece,
                       {std::clamp(source.first.row + cursor_.row - anchor.row, 0, rows - piece->rows()),
                        std::clamp(source.first.col + cursor_.col - anchor.col, 0, cols - piece->cols())});
    }
    if (tool == Tool::Select) {
        selection_ = Area::spanning(anchor, cursor_);
    } else if (isUnique(tile) || isPortal(tile)) {
        // There is no use for a row of these.
        document_.rollBack();
        place(document_, cursor_, tile);
    } else if (tool == Tool::Pencil) {
        draw(Tool::Line, {previous, cursor_, tile});
    } else if (tool == Tool::Fill) {
        if (previous == cursor_) draw(tool, {cursor_, cursor_, tile});
    } else {
        document_.rollBack();
        draw(tool, {anchor, cursor_, tile});
    }
}

std::vector<Workbench::Sweep> Workbench::imagesOf(Sweep sweep) const {
    std::vector images{sweep};
    const GridSize size = document_.size();
    for (const auto& [axis, turn] :
         {std::pair{Symmetry::LeftRight, Turn::LeftRight}, {Symmetry::TopBottom, Turn::TopBottom}}) {
        if (!mirrors(symmetry_, axis)) continue;
        for (const auto& [from, to, tile] : std::vector(images))
            images.insert(images.begin(),
                          {turned(from, turn, size), turned(to, turn, size), turned(tile, turn)});
    }
    return images;
}

void Workbench::draw(Tool tool, Sweep sweep) {
    for (const auto& [from, to, tile] : imagesOf(sweep)) {
        if (tool == Tool::Line) drawLine(document_, from, to, tile);
        if (tool == Tool::Fill) floodFill(document_, to, tile);
        // A rectangle of wall is a room; of anything else, a patch.
        if (tool == Tool::Rectangle)
            (tile == Tile::Wall ? drawFrame : fillArea)(document_, Area::spanning(from, to), tile);
    }
}

Grid Workbench::underSelection() const {
    const bool wasJustPutDown = hidden_ && hidden_->revision == document_.revision();
    return wasJustPutDown ? hidden_->tiles : Grid(selection_->rows(), selection_->cols());
}

void Workbench::putDown(const Grid& piece, Cell corner) {
    const Area area{corner, nearest({corner.row + piece.rows() - 1, corner.col + piece.cols() - 1})};
    Grid tiles = copyOf(document_.grid(), area);
    clew::paste(document_, piece, corner);
    hidden_ = Hidden{std::move(tiles), document_.revision()};
    if (tool_ == Tool::Select) selection_ = area;
}

void Workbench::release() {
    if (stroke_ && stroke_->piece && cursor_ == stroke_->anchor) {
        document_.rollBack();
        hidden_ = Hidden{uncovered_, document_.revision()};
    }
    const bool placedStart = stroke_ && !stroke_->piece && stroke_->tile == Tile::Start;
    stroke_.reset();
    document_.commit();
    if (placedStart) chooseMissingEndpoint();
}

bool Workbench::cancel() {
    const bool hadAny = stroke_ || selection_;
    if (stroke_) document_.rollBack();
    stroke_.reset();
    selection_.reset();
    return hadAny;
}

void Workbench::selectAll() {
    choose(Tool::Select);
    hidden_.reset();
    selection_ = Area{{0, 0}, nearest({maxSide, maxSide})};
}

Grid Workbench::copy() const {
    return selection_ ? copyOf(document_.grid(), *selection_) : document_.grid();
}

void Workbench::erase() {
    release();
    selection_ ? fillArea(document_, *selection_, Tile::Floor)
               : draw(Tool::Line, {cursor_, cursor_, Tile::Floor});
    document_.commit();
}

void Workbench::paste(const Grid& piece) {
    choose(Tool::Select);
    fitIn(piece);
}

void Workbench::turn(Turn turn) {
    release();
    if (!selection_) {
        cursor_ = turned(cursor_, turn, document_.size());
        return replace(turned(document_.level(), turn));
    }
    const Grid piece = turned(copy(), turn);
    cursor_ = selection_->first;
    clew::paste(document_, underSelection(), cursor_);
    fitIn(piece);
}

/// The level grows to take a piece that is larger than it, and the piece moves in from the cursor to fit.
void Workbench::fitIn(const Grid& piece) {
    const GridSize size{std::max(piece.rows(), document_.size().rows),
                        std::max(piece.cols(), document_.size().cols)};
    document_.resize(size);
    cursor_ = {std::min(cursor_.row, size.rows - piece.rows()),
               std::min(cursor_.col, size.cols - piece.cols())};
    putDown(piece, cursor_);
    document_.commit();
}

void Workbench::resize(GridSize size, Anchor anchor) {
    release();
    replace({document_.level().header, resized(document_.grid(), size, anchor)});
}

void Workbench::replace(const Level& level) {
    release();
    document_.replace(level);
    forgetPlaces();
}

void Workbench::undo() {
    release();
    document_.undo();
    forgetPlaces();
}

void Workbench::redo() {
    release();
    document_.redo();
    forgetPlaces();
}

void Workbench::forgetPlaces() {
    selection_.reset();
    cursor_ = nearest(cursor_);
}

Cell Workbench::nearest(Cell cell) const {
    const auto [rows, cols] = document_.size();
    return {std::clamp(cell.row, 0, rows - 1), std::clamp(cell.col, 0, cols - 1)};
}

}  // namespace clew
