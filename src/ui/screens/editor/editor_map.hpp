#pragma once

#include "game/editor/analysis.hpp"
#include "game/editor/workbench.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// The level being edited, with what is known of it. That is worked out in the background, and the map shows
/// the last answer meanwhile, so drawing never waits.
class EditorMap {
public:
    static constexpr const char* id = "map";

    explicit EditorMap(Workbench& bench);
    EditorMap(const EditorMap&) = delete;
    EditorMap& operator=(const EditorMap&) = delete;

    void compose(Ui& ui, Rect rect);
    void tick(Context& context);

    Camera& camera() { return map_.camera(); }
    const Lint& lint() const { return analysis_.lint; }
    /// The light is shown only on a dark level.
    Insight insight() const;
    void show(Insight insight);
    /// Puts the cursor on a tile, and the tile in view.
    void goTo(Cell cell);

private:
    std::vector<Offer> offers(const Ui& ui);
    void moveCursor(const Ui& ui, Direction direction);
    bool onPointer(const Pointer& pointer);
    void take(Context& context, Analysis analysis);
    void matchSize();
    void drawGridLines(Canvas& canvas, Rect rect);
    void drawFindings(Canvas& canvas);
    void drawAxes(Canvas& canvas);

    Workbench* bench_;
    Analysis analysis_;
    GridSize size_;
    std::optional<std::uint64_t> analysed_;
    Workers::Ticket analysing_;
    /// A building level's best, which the next change calls off.
    Workers::Ticket completing_;
    MapView map_;
    MapDrag drag_;
    Insight insight_ = Insight::Best;
};

}  // namespace clew
