#pragma once

#include <optional>

#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// A message or a question. It closes itself before a choice's action runs.
class Dialog : public Screen {
public:
    struct Choice {
        std::string id;
        std::string label;
        Callback action;
    };

    struct Spec {
        std::string title;
        std::string body;
        bool monospace = false;
        /// The first has the focus.
        std::vector<Choice> choices;
        std::string cancel = "Cancel";
    };

    Dialog(Context& context, Spec spec) : Screen(context, Role::Popup), spec_(std::move(spec)) {}

    std::string title() const override { return spec_.title; }
    void compose(Ui& ui) override;

private:
    Spec spec_;
};

void showProblem(Context& context, std::string title, std::string body);
/// `why` is a sentence, with the file's name in place of `{}`. Enter and Esc both keep the file.
void askToOverwrite(Context& context, const std::filesystem::path& file, std::string_view why,
                    Callback overwrite, std::optional<Dialog::Choice> other = {});

/// As much of the `wanted` width as the window has room for in a popup.
float popupWidth(const Canvas& canvas, float wanted);

/// Draws a popup's panel and heading in the middle of the window. Returns the room left inside. In a low
/// window that shrinks to `leastHeight`, if one is given, and then scrolls.
Rect popupFrame(Canvas& canvas, std::string_view heading, float width, float contentHeight,
                std::optional<float> leastHeight = {});

/// Cuts a popup's buttons from the right of `row`: Close, or else the `main` one and Cancel.
void closingButtons(Ui& ui, Rect& row, Screen& popup, std::optional<Button> main = {});

/// Draws a menu's heading and its Back button. Returns the room left below.
Rect menuFrame(Ui& ui, Screen& screen, std::string_view heading, std::span<const Button> buttons = {});

}  // namespace clew
