#pragma once

#include <string>

#include "ui/shell/screen.hpp"

namespace clew {

/// The tools behind the title screen: the editor, the lab, homework and files.
class WorkshopScreen : public Screen {
public:
    explicit WorkshopScreen(Context& context) : Screen(context, Role::Popup) {}

    std::string title() const override { return "Workshop"; }
    std::optional<std::string_view> address() const override { return "#workshop"; }
    void compose(Ui& ui) override;
};

}  // namespace clew
