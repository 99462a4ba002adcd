#pragma once

#include <vector>

#include "ui/screens/menus/help_figures.hpp"
#include "ui/shell/screen.hpp"

namespace clew {

class HelpScreen : public Screen {
public:
    enum class Page { Walking, Thread, Minotaur, Building };

    explicit HelpScreen(Context& context, Page page = Page::Walking);
    static Page pageFor(const Board& board);

    std::string title() const override { return "How to play"; }
    std::optional<std::string_view> address() const override { return "#help"; }
    void compose(Ui& ui) override;

private:
    void turnTo(Page page);
    void composeThread(Ui& ui, Rect rect);
    void composeMinotaur(Ui& ui, Rect rect);
    void composeBuilding(Ui& ui, Rect rect);

    Page page_ = Page::Walking;

    std::vector<HelpPicture> pictures_;
};

}  // namespace clew
