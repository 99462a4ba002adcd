#pragma once

#include "ui/shell/shell.hpp"

namespace clew {

class HelpScreen : public Screen {
public:
    explicit HelpScreen(Shell& shell) : Screen(shell, Role::Popup) {}

    std::string title() const override { return "How to play"; }
    void compose(Ui& ui) override;
};

}  // namespace clew
