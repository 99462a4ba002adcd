#pragma once

#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/level_card.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Chooses a generated maze, with a preview, to play or to edit.
class NewMazeScreen : public Screen {
public:
    NewMazeScreen(Context& context, Purpose purpose);

    std::string title() const override { return "New maze"; }
    std::optional<std::string_view> address() const override {
        return purpose_ == Purpose::Play ? "#new-maze" : "";
    }
    void compose(Ui& ui) override;
    void tick() override;
    void onShown() override;

private:
    struct Preview {
        std::unique_ptr<Thumbnail> thumbnail;
        std::string counts;
    };

    static Task<Preview> previewing(Recipe recipe);
    void composeRecipe(Ui& ui, Rect& column);
    void composeMazeOptions(Ui& ui, Rect& column);
    void composeSize(Ui& ui, Rect row);
    void composeSeed(Ui& ui, Rect row);
    void changeStyle(int step);
    void start(Purpose purpose);

    Purpose purpose_;
    /// Every style, and loops, keys, light and the seed.
    bool showsAll_;
    Recipe recipe_;
    /// What was chosen for a maze, kept while a puzzle's style is chosen.
    Recipe maze_{.loopPercent = 20};
    std::optional<Recipe> previewed_;
    /// Playing moves the saved recipe on to the next seed.
    bool hasPlayed_ = false;
    Preview preview_;
    Workers::Ticket building_;
};

}  // namespace clew
