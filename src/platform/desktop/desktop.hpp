#pragma once

#include "platform/desktop/events.hpp"
#include "platform/desktop/sdl_speaker.hpp"
#include "platform/desktop/sdl_window.hpp"

namespace clew {

/// The desktop's host: a machine made of SDL and threads, and the loop that drives a program on it.
class DesktopHost {
public:
    static tl::expected<std::unique_ptr<DesktopHost>, std::string> open();
    DesktopHost(std::unique_ptr<SdlWindow> window, std::unique_ptr<Fonts> fonts);

    Machine machine() { return {*window_, *fonts_, speaker_, *runner_}; }
    SdlWindow& window() { return *window_; }

    /// Returns when the program quits.
    void run(Application& application);

    // The parts of the loop, which tests and benchmarks drive on their own clock.
    void deliver(const SDL_Event& event, Application& application, Time now);
    /// Lets devices rest. Returns when to call it again.
    Time tick(Time now);

private:
    std::unique_ptr<SdlWindow> window_;
    std::unique_ptr<Fonts> fonts_;
    SdlSpeaker speaker_;
    EventTranslator translator_;
    std::unique_ptr<Runner> runner_;
    /// A controller does not count as activity for the system, so until then the screensaver is held off.
    Time awakeUntil_;
};

}  // namespace clew
