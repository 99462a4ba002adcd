#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "platform/mirror.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/input/finger.hpp"
#include "ui/input/keymap.hpp"

namespace clew {

using Callback = std::function<void()>;

/// What a command does just now.
struct Offer {
    Command command;
    Callback action;
    /// Counts on from the command's key, for one that has a key for each kind of thing.
    int nth = 0;
};

/// A row of a list, or something that a board can be asked without keys.
struct WidgetPart {
    std::string id;
    Rect rect;
    Callback activate;
    /// Without one, it is the text in its place.
    std::string label;
    bool isChosen = false;
};

/// Something on a screen that takes input. A screen declares its widgets anew each time it is composed.
struct Widget {
    /// Unique on its screen, and the same from one frame to the next.
    std::string id;
    Rect rect;
    /// For a click, Enter or the controller's A.
    Callback activate;
    /// While it has the focus, these come before the screen's.
    std::vector<Offer> offers;
    /// Sees the pointer while it is over the widget or dragging from it. Returns whether to redraw.
    std::function<bool(const Pointer&)> onPointer;
    /// Makes the widget a text field.
    std::function<void(std::string_view)> onText;
    std::string tooltip;
    bool focusable = true;
    /// Its `onPointer` wants only presses, so a finger may scroll the screen from here, and presses it by a
    /// tap.
    bool onlyPresses = false;

    // These are for a screen reader.
    Purport purport = Purport::Button;
    /// Without one, it is the text in its place, or else its tooltip.
    std::string label;
    std::string value;
    bool isOn = false;
    std::vector<WidgetPart> parts;
    /// How many of the canvas's words come before it.
    std::size_t wordsBefore = 0;
};

/// Where the keyboard is on one screen.
struct Focus {
    std::string widget;
    /// If set, the focus returns here after a click on anything but a text field.
    std::string home;
    /// In a text field, the caret's distance from the end in bytes.
    std::size_t caretFromEnd = 0;
    /// In a text field, all is selected, so that typing replaces it.
    bool allSelected = false;

    /// How far the screen is scrolled, where it is higher than the window.
    float scrolled = 0;

    void moveTo(std::string id) {
        if (id != widget) *this = {.widget = std::move(id), .home = home, .scrolled = scrolled};
    }
};

/// The widgets of the screen on top, and the routing of input to them.
class Ui {
public:
    struct State {
        bool hovered;
        bool focused;
    };

    /// Tells the user why some input was not taken.
    using Refuse = std::function<void(std::string)>;

    Ui(Canvas& canvas, Refuse refuse) : canvas_(&canvas), refuse_(std::move(refuse)) {}

    void refuse(std::string why) const { refuse_(std::move(why)); }

    Canvas& canvas() const { return *canvas_; }
    Focus& focus() const { return *focus_; }
    const Keymap& keys() const { return keys_; }

    /// Starts composing a screen. One that lies under another shows no hover or focus.
    void begin(Focus& focus, Keymap keys, bool isOnTop);
    State add(Widget widget);
    /// Gives a command a meaning on this screen. Of two that share a key, the first wins.
    void offer(Command command, Callback action, int nth = 0);
    Callback offered(Command command) const;
    /// Takes every press away from the commands.
    void capture(std::function<void(const Press&)> listener) { capture_ = std::move(listener); }
    /// Is told of a finger's swipe that began on no widget that follows the pointer itself.
    void onSwipe(std::function<void(Direction)> listener) { onSwipe_ = std::move(listener); }
    /// Settles the focus on a widget that exists, and draws the tooltip.
    void end();

    /// Does what the press means: by the `first` offers, to the focused widget, to the screen, for moving the
    /// focus, or else by the `last`.
    void press(const Press& press, std::span<const Offer> first, std::span<const Offer> last);
    // About the press that is being acted on.
    bool isHeld(Command modifier) const { return Keymap::isHeld(modifier, press_); }
    bool isRepeat() const { return press_.repeat; }
    /// Returns whether anything may have changed.
    bool point(const Pointer& pointer);
    void type(std::string_view text) const;
    void choose(const Chosen& chosen);
    /// Parts for a board, one for each of these commands that is offered.
    std::vector<WidgetPart> partsFor(std::initializer_list<Command> commands, Rect board) const;

    const std::vector<Widget>& widgets() const { return widgets_; }
    /// All of the screen, where it now lies in the window.
    Rect page() const { return page_; }
    const Widget* focused() const { return find(focus_->widget); }
    /// Whether a widget was activated since the last call.
    bool takeActivation() { return std::exchange(activated_, false); }
    /// Whether the last press moved the focus on past the last widget, or back past the first, or found none
    /// to move it to.
    bool hasTabbedOut() const { return hasTabbedOut_; }

private:
    const Widget* find(std::string_view id) const;
    const Widget* under(Point point) const;
    const Widget* nearest(const Widget& from, Direction direction) const;
    bool act(std::span<const Offer> offers) const;
    std::vector<Offer> navigation(const Widget& from);
    void cycle(int step);
    /// For a finger on anything but a widget that follows it.
    void touch(const Pointer& finger, const Widget* held, const Widget* over);
    void focusOn(const Widget& widget);
    void scrollBy(float distance);
    void reveal(const Widget& widget);
    void activate(const Widget& widget);
    void drawTooltip(const Widget& widget);

    Canvas* canvas_;
    Refuse refuse_;
    Focus* focus_ = nullptr;
    bool isOnTop_ = true;
    std::vector<Widget> widgets_;
    std::vector<Offer> offers_;
    std::function<void(const Press&)> capture_;
    std::function<void(Direction)> onSwipe_;
    Finger finger_;
    float fingerY_ = 0;
    Rect page_;
    Keymap keys_;
    Press press_;
    std::string hovered_;
    /// The widget on which a button went down.
    std::string held_;
    bool pointerIsInUse_ = true;
    bool activated_ = false;
    bool hasTabbedOut_ = false;
};

}  // namespace clew
