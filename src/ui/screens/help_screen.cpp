#include "ui/screens/help_screen.hpp"

#include <fmt/format.h>

#include "ui/platform/bindings.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {
namespace {

struct HelpTopic {
    std::string_view sprite;
    Ink ink;
    std::string_view heading;
    std::string text;
};

}  // namespace

void HelpScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto key = [&](Control control) {
        return labelOf(control, shell().settings().keys, shell().usesController());
    };
    const std::array<HelpTopic, 10> topics{{
        {"ball", Ink::Player, "Walk to an exit",
         shell().usesController()
             ? "Use the pad or the stick. Hold A to run to the next fork. The shoulders zoom."
             : "Use the arrows, or click along a passage. Shift runs to the next fork. The wheel zooms."},
        {"key-a", Ink::KeyA, "Keys and doors",
         "Stop on a key to take it. It opens every door of its shape, and is never used up."},
        {"undo", Ink::Player, "Wind back",
         fmt::format("{} follows your thread back one step, even against an arrow. It costs a step.",
                     key(Control::WindBack))},
        {"arrow", Ink::Arrow, "Arrows",
         "You cannot enter one head-on, and you leave it only the way it points."},
        {"solver", Ink::Solver, "Race the solver",
         "It tries each way in a fixed order, and backs out of dead ends. Score less than it does."},
        {"ice", Ink::IceShine, "Ice",
         "You slide until the ice ends or something stops you. The whole slide is one step."},
        {"dead-end", Ink::DeadEnd, "Hints have a price",
         fmt::format("{} shows the way out, and {} its next 8 moves. Each new dead end shown costs 2.",
                     key(Control::Hint), key(Control::Nudge))},
        {"portal", Ink::Portal, "Portals",
         "Stop on one, and you come out at the other with the same number."},
        {"star", Ink::Player, "Stars",
         "One for getting out, two for beating the solver, three for the shortest way with no hint."},
        {"exit", Ink::Solver, "The dark",
         "You see only what your light reaches, but exits always glow. Head for them."},
    }};

    Rect inside = popupFrame(canvas, title(), 880, 452);
    Rect row = inside.takeBottom(38, 8);
    buttonRow(ui, row, std::array{Button{"Close", [this] { goBack(); }, Button::Kind::Primary}},
              Align::Right);
    for (int i = 0; i < std::ssize(topics); ++i) {
        Rect cell = inside.cell(i, 2, 5, 10);
        const Rect icon = cell.takeLeft(52, 14).takeTop(52);
        cell.takeRight(14);
        canvas.rounded(icon, 10, canvas[topics[i].sprite == "ice" ? Ink::Ice : Ink::Page]);
        canvas.sprite(topics[i].sprite, icon.centre(), 38, canvas[topics[i].ink]);
        canvas.text(topics[i].heading, cell.takeTop(20), {.size = 15, .face = Face::Bold});
        canvas.paragraph(topics[i].text, cell, {.ink = Ink::Muted});
    }
}

}  // namespace clew
