#pragma once

#include "ui/shell/context.hpp"

namespace clew {

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Context& context) : Screen(context, Role::Popup) {}

    std::string title() const override { return "Settings"; }
    std::optional<std::string_view> address() const override { return "#settings"; }
    void compose(Ui& ui) override;

private:
    void composeOptions(Ui& ui, Rect column);
    void composeKeys(Ui& ui, Rect column);
    void bind(const Keymap& keys, const Press& press);
    template <class Value>
    void set(Value Settings::*field, Value value);

    /// The command that the next key press is for.
    std::optional<Command> listening_;
};

}  // namespace clew
