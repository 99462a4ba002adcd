#include "platform/desktop/desktop.hpp"

#include <algorithm>
#include <future>

namespace clew {
namespace {

constexpr std::chrono::minutes awakeAfterController{5};

void wakeEventLoop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void waitForEvent(Time until) {
    const auto left = std::chrono::ceil<Duration>(until - Time::clock::now()).count();
    SDL_WaitEventTimeout(nullptr,
                         until == Time::max() ? -1 : static_cast<int>(std::max<Duration::rep>(left, 0)));
}

}  // namespace

tl::expected<std::unique_ptr<DesktopHost>, std::string> DesktopHost::open() {
    // The fonts are found while the window opens, but no sooner: as video starts, Xlib reads its table of key
    // sequences a character at a time, which a second thread slows to a third.
    std::future<tl::expected<std::unique_ptr<Fonts>, std::string>> findingFonts;
    auto window = SdlWindow::open([&] { findingFonts = std::async(std::launch::async, Fonts::open); });
    if (!window) return tl::unexpected(window.error());
    auto fonts = findingFonts.get();
    if (!fonts) return tl::unexpected(fonts.error());
    return std::make_unique<DesktopHost>(std::move(*window), std::move(*fonts));
}

DesktopHost::DesktopHost(std::unique_ptr<SdlWindow> window, std::unique_ptr<Fonts> fonts)
    : window_(std::move(window)), fonts_(std::move(fonts)), runner_(threadRunner(wakeEventLoop)) {}

void DesktopHost::run(Application& application) {
    for (Time nextFrame; !application.hasQuit();) {
        const Time now = Time::clock::now();
        Time due = nextFrame;
        if (now >= nextFrame) {
            const unsigned shown = window_->framesShown();
            due = application.frame(now);
            // Vsync cannot be relied on to pace frames.
            if (window_->framesShown() != shown) nextFrame = now + window_->frameTime();
            // Looking for controllers is slow, so it waits for the first frame.
            if (shown == 0) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
        if (!application.hasQuit()) waitForEvent(std::max(std::min(due, tick(now)), nextFrame));
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) deliver(event, application, Time::clock::now());
    }
}

void DesktopHost::deliver(const SDL_Event& event, Application& application, Time now) {
    const bool pushesStick =
        event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2;
    if (event.type == SDL_CONTROLLERBUTTONDOWN || pushesStick) awakeUntil_ = now + awakeAfterController;
    tick(now);
    for (const Event& translated : translator_.translate(event, window_->pixelDensity()))
        application.handle(translated, now);
}

Time DesktopHost::tick(Time now) {
    const bool awake = now < awakeUntil_;
    awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    return std::min(speaker_.tick(now), awake ? awakeUntil_ : Time::max());
}

tl::expected<void, std::string> runInWindow(
    std::string_view iconSvg,
    const std::function<tl::expected<std::unique_ptr<Application>, std::string>(Machine)>& start) {
    const auto host = DesktopHost::open();
    if (!host) return tl::unexpected(host.error());
    (*host)->window().setIcon(rasterise(iconSvg));
    const auto application = start((*host)->machine());
    if (!application) return tl::unexpected(application.error());
    (*host)->run(**application);
    return {};
}

}  // namespace clew
