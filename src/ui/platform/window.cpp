#include "ui/platform/window.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace clew {

tl::expected<Window, std::string> Window::open() {
    const auto failure = [] {
        return tl::unexpected(fmt::format("cannot open a window: {}", SDL_GetError()));
    };
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // Otherwise the software renderer loads all of OpenGL just to show its pixels.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    Window window;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return failure();
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy") && (asked == nullptr || driver != asked)) {
        return tl::unexpected<std::string>(
            "cannot open a window: there is no display. solve, replay, check, convert, generate "
            "and render work without one; see clew --help");
    }

    SDL_Rect usable{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &usable);
    // A dense display gets a larger window, and a small display one that fits.
    const int width = std::min(std::max(1280, usable.h * 8 / 9), usable.w);
    const int height = std::min(std::max(720, usable.h / 2), usable.h);
    window.window_.reset(SDL_CreateWindow("Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                          height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window.window_) return failure();
    window.renderer_.reset(SDL_CreateRenderer(window.window_.get(), -1, 0));
    if (!window.renderer_) return failure();
    // The first clear allocates the frame, which is best done while the fonts are still loading.
    SDL_RenderClear(window.renderer());
    // An input method would swallow the game's keys.
    SDL_StopTextInput();
    return window;
}

SDL_Point Window::sizeInPixels() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

float Window::pixelDensity() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(sizeInPixels().x) / static_cast<float>(std::max(width, 1));
}

Seconds Window::frameTime() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Seconds(1.0 / std::clamp(mode.refresh_rate, 60, 144));
}

void Window::setTitle(const std::string& title) {
    if (title == SDL_GetWindowTitle(window_.get())) return;
    // On X11, SDL drops a title that is not ASCII, which would leave the last screen's showing.
    SDL_SetWindowTitle(window_.get(), "Clew");
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::setIcon(std::string_view svg) {
    if (const Surface icon = rasterise(svg)) SDL_SetWindowIcon(window_.get(), icon.get());
}

bool Window::isFullScreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::setFullScreen(bool on) {
    if (on != isFullScreen()) SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::string clipboardText() {
    const SdlText text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void setClipboardText(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void wakeEventLoop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

}  // namespace clew
