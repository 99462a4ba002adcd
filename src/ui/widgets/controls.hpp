#pragma once

#include <functional>
#include <span>
#include <string>

#include "ui/widgets/ui.hpp"

namespace clew {

inline constexpr float cornerRadius = 8;

struct Button {
    enum class Kind { Plain, Primary, Quiet };

    std::string id;
    /// With an icon, the label is only the button's tooltip.
    std::string label;
    /// A button without one is disabled.
    Callback action;
    Kind kind = Kind::Plain;
    /// Shown dimly at the right, such as a shortcut.
    std::string detail;
    std::string icon;
    int iconAngle = 0;
    bool selected = false;
    std::string tooltip;
    bool focusable = true;
    /// The command that does the same.
    std::optional<Command> command;
    /// It is the tab that is open.
    bool isOpenTab = false;
};

/// Offers a command, and returns a button for it that shows its key at the right.
Button keyedButton(Ui& ui, Command command, const Callback& action);
/// The same with the key in a tooltip, and with an icon if one is given.
Button toolButton(Ui& ui, Command command, const Callback& action, std::string icon = {}, int iconAngle = 0);
std::string tooltipOf(const Ui& ui, Command command);
Button backButton(Callback action);
Button tabButton(std::string id, std::string label, bool isOpen, Callback open);

/// What a control is called, for the game and for the user.
struct Caption {
    std::string id;
    std::string label;
    std::string tooltip;
    /// The label is only for a screen reader.
    bool hidesLabel = false;
};

void button(Ui& ui, Rect rect, Button spec);
float widthOf(Canvas& canvas, const Button& spec);
/// Buttons at their own widths, cut from the left or right of `row`.
void buttonRow(Ui& ui, Rect& row, std::span<const Button> buttons, Align align);
/// Buttons that fill `row`, each as wide as its words need. One without an id only keeps its place free.
void buttonStrip(Ui& ui, Rect row, std::span<const Button> buttons);
/// Buttons that share `area` evenly.
void buttonGrid(Ui& ui, Rect area, std::span<const Button> buttons, int columns);
/// Buttons of one height, cut from the top of `column`.
void buttonColumn(Ui& ui, Rect& column, std::span<const Button> buttons, float height);

/// A labelled value that the left and right arrows step through. `step` gets -1 or 1.
void chooser(Ui& ui, Rect rect, Caption caption, std::string_view value, std::function<void(int)> step);
void toggle(Ui& ui, Rect rect, const Caption& caption, bool on, std::function<void(bool)> set);

/// The index `step` places on from `index`, going round.
std::size_t cycled(std::size_t index, int step, std::size_t count);

/// The line of words under a map.
void statusLine(Canvas& canvas, Rect row, std::string_view text, Ink ink);

/// The background that every control has, with its hover and focus.
void surface(Canvas& canvas, Rect rect, Ui::State state, Colour colour);
void panel(Canvas& canvas, Rect rect);
/// A painted band along the middle of `row`, as round a vase. Nothing where only a scrap would fit.
void frieze(Canvas& canvas, Rect row, float height = 12);
/// A small label over a large number.
void counter(Canvas& canvas, Rect rect, std::string_view label, std::string_view value, Ink ink);

}  // namespace clew
