#pragma once

#include "game/editor/drawing.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Asks for a level's new size.
class SizeScreen : public Screen {
public:
    SizeScreen(Context& context, GridSize size, std::function<void(GridSize, Anchor)> apply);

    std::string title() const override { return "Resize the level"; }
    void compose(Ui& ui) override;

private:
    std::optional<GridSize> typedSize() const;

    std::string width_;
    std::string height_;
    Anchor anchor_;
    std::function<void(GridSize, Anchor)> apply_;
};

}  // namespace clew
