#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/draw/canvas.hpp"
#include "ui/platform/input.hpp"

namespace clew {

/// Something on a screen that takes input. A screen declares its widgets anew each time it is composed.
struct Widget {
    /// Unique on its screen, and the same from one frame to the next.
    std::string id;
    Rect rect;
    /// For a click, Enter or the controller's A.
    std::function<void()> activate;
    /// Sees presses first while it has the focus. Returns whether it used one.
    std::function<bool(const Press&)> onPress;
    /// Sees the pointer while it is over the widget or dragging from it. Returns whether to redraw.
    std::function<bool(const Pointer&)> onPointer;
    /// Makes the widget a text field.
    std::function<void(std::string_view)> onText;
    std::string tooltip;
    bool focusable = true;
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

    void moveTo(std::string id) {
        if (id != widget) *this = {std::move(id), home};
    }
};

/// The widgets of the screen on top, and the routing of input to them.
class Ui {
public:
    struct State {
        bool hovered;
        bool focused;
    };

    explicit Ui(Canvas& canvas) : canvas_(&canvas) {}

    Canvas& canvas() const { return *canvas_; }
    Focus& focus() const { return *focus_; }

    /// Starts composing a screen. One that lies under another shows no hover or focus.
    void begin(Focus& focus, bool isOnTop);
    State add(Widget widget);
    /// Settles the focus on a widget that exists, and draws the tooltip.
    void end();

    /// Offers a press to the widget with the focus.
    bool offerToFocused(const Press& press);
    /// Moves the focus, or activates the widget that has it.
    bool navigate(const Press& press);
    /// Returns whether anything may have changed.
    bool point(const Pointer& pointer);
    void type(std::string_view text) const;

    const std::vector<Widget>& widgets() const { return widgets_; }
    const Widget* focused() const { return find(focus_->widget); }
    /// Whether a widget was activated since the last call.
    bool takeActivation() { return std::exchange(activated_, false); }

private:
    const Widget* find(std::string_view id) const;
    const Widget* under(Point point) const;
    const Widget* nearest(const Widget& from, Direction direction) const;
    void cycle(int step);
    void activate(const Widget& widget);
    void drawTooltip(const Widget& widget);

    Canvas* canvas_;
    Focus* focus_ = nullptr;
    bool isOnTop_ = true;
    std::vector<Widget> widgets_;
    std::string hovered_;
    /// The widget on which a button went down.
    std::string held_;
    bool pointerIsInUse_ = true;
    bool activated_ = false;
};

}  // namespace clew
