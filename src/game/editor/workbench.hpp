#pragma once

#include <optional>
#include <vector>

#include "game/editor/drawing.hpp"
#include "game/editor/turning.hpp"

namespace clew {

enum class Tool { Pencil, Line, Rectangle, Fill, Select };

/// Which mirror images of a stroke are drawn with it. `Both` has the bits of the other two.
enum class Symmetry { None, LeftRight, TopBottom, Both };

constexpr bool mirrors(Symmetry symmetry, Symmetry axis) {
    return (static_cast<unsigned>(symmetry) & static_cast<unsigned>(axis)) != 0;
}

/// The editor's tools at work on a document. Mouse, keyboard and controller all drive the same stroke:
/// `press`, any number of `moveTo`, then `release`.
class Workbench {
public:
    explicit Workbench(Level level);

    Document& document() { return document_; }
    const Document& document() const { return document_; }

    Tool tool() const { return tool_; }
    void choose(Tool tool);
    Tile tile() const { return tile_; }
    void choose(Tile tile);
    /// Chooses the start or exit if the level lacks one, so that the next click puts it in.
    void chooseMissingEndpoint();

    Symmetry symmetry() const { return symmetry_; }
    void choose(Symmetry symmetry);

    Cell cursor() const { return cursor_; }
    const std::optional<Area>& selection() const { return selection_; }
    bool isInStroke() const { return stroke_.has_value(); }
    /// The stroke is a shape or a drag, which means nothing until the cursor has moved.
    bool needsSecondPoint() const {
        return stroke_ && (stroke_->piece || (tool_ != Tool::Pencil && tool_ != Tool::Fill));
    }

    enum class Nib { Chosen, Eraser };
    /// Begins a stroke at the cursor.
    void press(Nib nib);
    /// Moves the cursor, as near as the grid allows, and the stroke with it.
    void moveTo(Cell cell);
    void release();
    /// Abandons the stroke, or else the selection. Returns whether there was either.
    bool cancel();

    void selectAll();
    /// The selection, or else the whole grid.
    Grid copy() const;
    /// Erases the selection, or else the tile under the cursor.
    void erase();
    /// Pastes at the cursor and selects the piece. Dragging it straight afterwards uncovers what it hid.
    void paste(const Grid& piece);
    /// The selection, or else the whole level.
    void turn(Turn turn);
    void resize(GridSize size, Anchor anchor = {});
    void replace(const Level& level);
    void undo();
    void redo();

private:
    struct Stroke {
        Tool tool;
        Cell anchor;
        Tile tile;
        /// What a drag carries, and where from.
        std::optional<Grid> piece;
        Area source;
    };

    /// What a piece that was just put down hides, for as long as nothing else has changed.
    struct Hidden {
        Grid tiles;
        std::uint64_t revision;
    };

    /// A tile drawn from one place to another.
    struct Sweep {
        Cell from;
        Cell to;
        Tile tile;
    };

    void redrawStroke(Cell previous);
    /// The sweep's mirror images, and last itself.
    std::vector<Sweep> imagesOf(Sweep sweep) const;
    void draw(Tool tool, Sweep sweep);
    /// What the selection hides.
    Grid underSelection() const;
    void fitIn(const Grid& piece);
    void putDown(const Grid& piece, Cell corner);
    void forgetPlaces();
    Cell nearest(Cell cell) const;

    Document document_;
    Tool tool_ = Tool::Pencil;
    Tile tile_ = Tile::Wall;
    Symmetry symmetry_ = Symmetry::None;
    Cell cursor_;
    std::optional<Area> selection_;
    std::optional<Stroke> stroke_;
    std::optional<Hidden> hidden_;
    /// What shows where the dragged piece was.
    Grid uncovered_;
};

}  // namespace clew
