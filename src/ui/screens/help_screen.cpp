#include "ui/screens/help_screen.hpp"

#include <fmt/format.h>

#include "ui/screens/dialog.hpp"

namespace clew {
namespace {

struct HelpEntry {
    std::string_view sprite;
    Ink ink;
    std::string_view heading;
    std::string text;
};

/// What the topic's commands say of themselves.
std::string sentencesOn(HelpTopic topic, const Keymap& keys) {
    std::string text;
    for (const CommandInfo& info : allCommands()) {
        if (info.topic != topic) continue;
        const bool differs = keys.usesController() && !info.help.controller.empty();
        text += fmt::format(fmt::runtime(differs ? info.help.controller : info.help.keyboard),
                            keys.nameOf(info.command)) +
                ' ';
    }
    return text;
}

}  // namespace

void HelpScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();

    const std::array<HelpEntry, 10> topics{{
        {"ball", Ink::Player, "Walk to an exit", sentencesOn(HelpTopic::Walking, ui.keys())},
        {"key-a", Ink::KeyA, "Keys and doors",
         "Stop on a key to take it. It opens every door of its shape, and is never used up."},
        {"undo", Ink::Player, "Undo, or wind back", sentencesOn(HelpTopic::WindingBack, ui.keys())},
        {"arrow", Ink::Arrow, "Arrows",
         "You cannot enter one head-on, and you leave it only the way it points."},
        {"solver", Ink::Solver, "Race the solver",
         "It tries each way in a fixed order, and backs out of dead ends. Score less than its total."},
        {"ice", Ink::IceShine, "Ice",
         "You slide until the ice ends or something stops you. The whole slide is one step."},
        {"dead-end", Ink::DeadEnd, "Hints have a price", sentencesOn(HelpTopic::Hints, ui.keys())},
        {"portal", Ink::Portal, "Portals",
         "Stop on one, and you come out at the other with the same number."},
        {"star", Ink::Player, "Stars",
         "One for getting out, two for beating the solver, three for the shortest way with no hint or "
         "nudge."},
        {"exit", Ink::Solver, "The dark",
         "Exits glow, and what you have seen stays on the map. Scout first, then restart and race."},
    }};

    Rect inside = popupFrame(canvas, title(), 880, 452);
    Rect row = inside.takeBottom(38, 8);
    buttonRow(ui, row, std::array{Button{"close", "Close", [this] { goBack(); }, Button::Kind::Primary}},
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
