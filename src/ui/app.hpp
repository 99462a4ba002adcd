#pragma once

#include <memory>

#include "ui/draw/dissolve.hpp"
#include "ui/screens/opening/history.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/layout.hpp"
#include "ui/shell/waiting_box.hpp"
#include "ui/widgets/screen_mirror.hpp"

namespace clew {

/// The game, as a host runs it: events go to the screen on top, and a frame is drawn only after a change.
class App final : public Application {
public:
    /// Starts on the title screen.
    static tl::expected<std::unique_ptr<App>, std::string> open(Host host, Machine machine, Time now);
    App(Host host, Machine machine, Art art, Time now);

    void handle(const Event& event, Time now) override;
    Time frame(Time now) override;
    bool hasQuit() const override { return context_.shell.hasQuit(); }

    // The parts of a frame, which tests and benchmarks also use apart.
    Time update(Time now);
    bool needsFrame() const { return needsFrame_; }
    /// Draws without presenting.
    void draw();

    Context& context() { return context_; }
    /// The top screen's widgets as they are now.
    const Ui& layOut();
    /// Pixels in a layout unit.
    float scale() const { return layout().scale; }
    /// As last laid out.
    std::optional<Rect> toastPlace() const { return toastPlace_; }

private:
    void handle(Signal signal);
    void deliver(const Event& event);
    void deliver(const Dropped& dropped);
    void deliver(const Press& press);
    void collectWork();
    void tickScreen();
    void followDate();
    /// Its history and its storage.
    void followPage();
    /// Shows the sign and has the browser ask before leaving, for as long as anything is not saved.
    void followSaves();
    void changed();
    void compose(Canvas::Pass pass);
    Layout layout() const;
    /// The user may have changed them while they were away.
    void readSystemSettings();
    /// Also the scenery of the screen that shows.
    void applySettings();
    void placeTextField();
    Input::Pace pace() const;

    Context context_;
    Canvas canvas_;
    Ui ui_;
    WaitingBox waitingBox_;
    Dissolve dissolve_;
    bool hasPresented_ = false;
    Preferences preferences_;
    History history_;
    ScreenMirror mirror_;
    Settings applied_;
    /// The theme and the scenery that the canvas has.
    std::pair<std::string, std::string> art_;
    /// The player's date and the earliest on Earth, as the screens last saw them.
    std::pair<Date, Date> dates_;
    bool isNotSaved_ = false;
    /// The height that is kept from the screen, where its controls leave the toasts no room.
    float toastStrip_ = 0;
    std::optional<Rect> toastPlace_;
    bool needsFrame_ = true;
    bool needsLayout_ = true;
};

}  // namespace clew
