#pragma once

#include "game/editor/analysis.hpp"
#include "game/editor/suggestions.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// Lists the one-tile changes that would deepen a level, and shows each as it would be.
class SuggestScreen : public Screen {
public:
    using Apply = std::function<void(Cell, Tile)>;

    /// Looks for them while the user waits.
    static void open(Context& context, Board board, Apply apply);
    SuggestScreen(Context& context, Level level, Suggestions suggestions, Apply apply);

    std::string title() const override { return "Changes that deepen the level"; }
    void compose(Ui& ui) override;
    void tick() override;

private:
    const Suggestion& chosen() const { return suggestions_.changes[list_.selected]; }
    void drawRow(Canvas& canvas, Rect row, const Suggestion& suggestion) const;
    void drawPreview(Canvas& canvas, Rect rect);

    Level level_;
    Suggestions suggestions_;
    Apply apply_;
    ListState list_;
    /// Which change the preview is of, or is being made of.
    int previewed_ = -1;
    Analysis preview_;
    MapView map_;
};

}  // namespace clew
