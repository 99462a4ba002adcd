#pragma once

#include <vector>

#include "ui/shell/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// A menu that is met in the middle of play offers no more than this, More included.
inline constexpr std::size_t mostChoices = 4;

/// The buttons that another screen keeps out of sight. It closes itself before one's action runs.
class MoreMenu : public Screen {
public:
    MoreMenu(Context& context, std::vector<Button> buttons)
        : Screen(context, Role::Popup), buttons_(std::move(buttons)) {}

    std::string title() const override { return "More"; }
    void compose(Ui& ui) override;

private:
    std::vector<Button> buttons_;
};

/// The first `inSight` of the buttons, and one that leads to the rest.
std::vector<Button> withMore(Context& context, std::vector<Button> buttons, std::size_t inSight);

/// A popup that is nothing but buttons.
void buttonPopup(Ui& ui, std::string_view heading, std::vector<Button> buttons);

}  // namespace clew
