#pragma once

#include "ui/shell/context.hpp"

namespace clew {

class HelpScreen : public Screen {
public:
    explicit HelpScreen(Context& context) : Screen(context, Role::Popup) {}

    std::string title() const override { return "How to play"; }
    void compose(Ui& ui) override;
};

}  // namespace clew
