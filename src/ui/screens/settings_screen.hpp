#pragma once

#include "ui/shell/shell.hpp"

namespace clew {

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& shell) : Screen(shell, Role::Popup) {}

    std::string title() const override { return "Settings"; }
    void compose(Ui& ui) override;
    bool onPress(const Press& press) override;

private:
    void composeOptions(Ui& ui, Rect column);
    void composeKeys(Ui& ui, Rect column);
    template <class Value>
    void set(Value Settings::*field, Value value);

    /// The control that the next key press is for.
    std::optional<Control> listening_;
};

}  // namespace clew
