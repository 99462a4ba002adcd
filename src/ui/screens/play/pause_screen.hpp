#pragma once

#include "ui/screens/play/play_screen.hpp"

namespace clew {

class PauseScreen : public Screen {
public:
    PauseScreen(Context& context, PlayScreen& paused) : Screen(context, Role::Popup), paused_(paused) {}

    std::string title() const override { return "Paused"; }
    void compose(Ui& ui) override;

private:
    PlayScreen& paused_;
};

}  // namespace clew
