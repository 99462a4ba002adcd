#pragma once

#include "ui/screens/level/level_screen.hpp"
#include "ui/screens/opening/history.hpp"

namespace clew {

class PauseScreen : public Screen {
public:
    PauseScreen(Context& context, LevelScreen& paused) : Screen(context, Role::Popup), paused_(paused) {}

    std::string title() const override { return "Paused"; }
    std::optional<std::string_view> address() const override { return History::pause; }
    void compose(Ui& ui) override;

private:
    LevelScreen& paused_;
};

}  // namespace clew
