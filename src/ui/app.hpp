#pragma once

#include <deque>
#include <memory>

#include "ui/platform/window.hpp"
#include "ui/shell/shell.hpp"

namespace clew {

/// The window and its loop: events go to the screen on top, and a frame is drawn only after a change.
class App {
public:
    /// Opens the window on the title screen.
    static tl::expected<std::unique_ptr<App>, std::string> open(Host host);

    App(Window window, Fonts fonts, Art art, Host host);

    /// Returns when the user quits.
    void run();

    // The parts of the loop, which tests and benchmarks drive on their own clock.
    void handle(const SDL_Event& event, Time now);
    /// Returns when to call it again; `Time::max()` if only an event can change anything.
    Time update(Time now);
    bool needsFrame() const { return needsFrame_; }
    /// Draws without presenting.
    void draw();

    Shell& shell() { return shell_; }
    const Window& window() const { return window_; }
    /// The top screen's widgets as they are now.
    const Ui& layOut();
    /// Pixels in a layout unit.
    float scale() const;

private:
    void deliver(const InputEvent& event);
    void deliver(const Press& press);
    void deliverWaiting();
    void changed();
    void compose(Canvas::Pass pass);
    void drawBusy(const Shell::Busy& busy);
    void applySettings();
    void syncTextInput();
    void waitForEvent(Time until);
    Input::Pace pace() const;

    Window window_;
    Canvas canvas_;
    Ui ui_;
    Input input_;
    Shell shell_;
    /// Input that arrived while the game was busy.
    std::deque<InputEvent> waiting_;
    Settings applied_;
    unsigned screenChanges_ = 0;
    Rect cancelButton_;
    bool controllersStarted_ = false;
    bool needsFrame_ = true;
    bool needsLayout_ = true;
};

}  // namespace clew
