#include "platform/desktop/sdl_window.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "platform/desktop/x11.hpp"

namespace clew {
namespace {

SDL_Rect toSdl(PixelRect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

/// Null if there was no memory for it, and then it draws nothing.
struct SdlTexture final : Texture {
    explicit SdlTexture(SDL_Texture* made) : texture(made) {}

    void repaint(PixelRect area, const std::function<void(PixelRows)>& paint) override {
        const SDL_Rect locked = toSdl(area);
        void* pixels = nullptr;
        int pitch = 0;
        if (SDL_LockTexture(texture.get(), &locked, &pixels, &pitch) != 0) return;
        paint({static_cast<Argb*>(pixels), pitch / 4});
        SDL_UnlockTexture(texture.get());
    }

    Handle<SDL_Texture, SDL_DestroyTexture> texture;
};

}  // namespace

tl::expected<std::unique_ptr<SdlWindow>, std::string> SdlWindow::open(
    const std::function<void()>& onVideoStarted) {
    const auto failure = [] {
        return tl::unexpected(fmt::format("cannot open a window: {}", SDL_GetError()));
    };
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // An input method then shows what is being composed.
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    auto self = std::make_unique<SdlWindow>();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return failure();
    onVideoStarted();

    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy") && (asked == nullptr || driver != asked)) {
        return tl::unexpected<std::string>(
            "cannot open a window: there is no display. solve, replay, check, convert, generate "
            "and render work without one; see clew --help");
    }
    if (isX11()) {
        // Copying the map's pixels is quick even at 4K, and loading OpenGL would be most of the launch.
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }

    SDL_Rect usable{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &usable);
    // A dense display gets a larger window, and a small display one that fits.
    const int width = std::min(std::max(1280, usable.h * 8 / 9), usable.w);
    const int height = std::min(std::max(720, usable.h / 2), usable.h);
    self->window_.reset(SDL_CreateWindow("Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                         height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!self->window_) return failure();
    self->fitInto(usable);
    self->renderer_.reset(SDL_CreateRenderer(self->window_.get(), -1, 0));
    if (!self->renderer_) return failure();
    // The first clear allocates the frame, which is best done while the fonts are still loading.
    SDL_RenderClear(self->renderer());
    // An input method would swallow the game's keys.
    SDL_StopTextInput();
    return self;
}

/// The title bar and the borders are known only once the window shows.
void SdlWindow::fitInto(SDL_Rect usable) {
    SDL_PumpEvents();
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window_.get(), &top, &left, &bottom, &right);
    const SDL_Rect room{usable.x + left, usable.y + top, usable.w - left - right, usable.h - top - bottom};
    SDL_Point size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    if (size.x <= room.w && size.y <= room.h) return;
    size = {std::min(size.x, room.w), std::min(size.y, room.h)};
    SDL_SetWindowSize(window_.get(), size.x, size.y);
    SDL_SetWindowPosition(window_.get(), room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2);
}

PixelPoint SdlWindow::size() const {
    PixelPoint size;
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

Preferences SdlWindow::preferences() const {
    return {.lessMotion = isX11() && areAnimationsOffOnX11(window_.get())};
}

std::unique_ptr<Texture> SdlWindow::makeTexture(const Image& image) {
    return std::make_unique<SdlTexture>(SDL_CreateTextureFromSurface(renderer(), viewOf(image).get()));
}

std::unique_ptr<Texture> SdlWindow::makeTexture(PixelPoint size) {
    return std::make_unique<SdlTexture>(
        SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
}

void SdlWindow::fill(PixelRect area, Argb colour) {
    if (area.isEmpty()) return;
    const SDL_Rect rect = toSdl(area);
    const auto channel = [&](unsigned shift) { return static_cast<Uint8>(colour >> shift); };
    SDL_SetRenderDrawBlendMode(renderer(), channel(24) == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer(), channel(16), channel(8), channel(0), channel(24));
    SDL_RenderFillRect(renderer(), &rect);
}

void SdlWindow::copy(const Texture& texture, PixelRect from, PixelPoint to) {
    const SDL_Rect source = toSdl(from);
    const SDL_Rect target{to.x, to.y, from.w, from.h};
    SDL_RenderCopy(renderer(), static_cast<const SdlTexture&>(texture).texture.get(), &source, &target);
}

std::unique_ptr<Texture> SdlWindow::lastFrame() {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    // A graphics card gives up its frame when it presents it.
    if ((info.flags & SDL_RENDERER_SOFTWARE) == 0) return nullptr;
    const PixelPoint pixels = size();
    auto frame = makeTexture(pixels);
    frame->repaint({0, 0, pixels.x, pixels.y}, [this](PixelRows rows) {
        SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGB888, rows.pixels, 4 * rows.pitch);
    });
    return frame;
}

void SdlWindow::cover(const Texture& frame, double opacity) {
    SDL_Texture* texture = static_cast<const SdlTexture&>(frame).texture.get();
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(opacity * SDL_ALPHA_OPAQUE));
    SDL_RenderCopy(renderer(), texture, nullptr, nullptr);
}

void SdlWindow::clip(std::optional<PixelRect> area) {
    const SDL_Rect rect = toSdl(area.value_or(PixelRect{}));
    SDL_RenderSetClipRect(renderer(), area ? &rect : nullptr);
}

void SdlWindow::present() {
    SDL_RenderPresent(renderer());
    ++framesShown_;
}

void SdlWindow::setTitle(const std::string& title) {
    if (std::exchange(title_, title) == title) return;
    isX11() ? setTitleOnX11(window_.get(), title) : SDL_SetWindowTitle(window_.get(), title.c_str());
}

bool SdlWindow::isFullScreen() const {
    // SDL does not notice when the window manager changes it.
    return isFullScreenOnX11(window_.get())
        .value_or((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0);
}

void SdlWindow::setFullScreen(bool on) {
    if (on == isFullScreen()) return;
    // SDL does nothing if it believes that the window is so already, so it first learns how the window is.
    for (const bool state : {!on, on})
        SDL_SetWindowFullscreen(window_.get(), state ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void SdlWindow::setTextField(std::optional<PixelRect> field) {
    if (field) {
        SDL_Rect place = toSdl(*field);
        SDL_SetTextInputRect(&place);
    }
    if (field.has_value() != (SDL_IsTextInputActive() == SDL_TRUE))
        field ? SDL_StartTextInput() : SDL_StopTextInput();
}

void SdlWindow::setIcon(const Image& icon) {
    if (icon.width > 0) SDL_SetWindowIcon(window_.get(), viewOf(icon).get());
}

float SdlWindow::pixelDensity() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(size().x) / static_cast<float>(std::max(width, 1));
}

Time::duration SdlWindow::frameTime() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Time::duration(std::chrono::seconds(1)) / std::clamp(mode.refresh_rate, 60, 144);
}

std::string clipboardText() {
    if (isX11()) return clipboardTextOnX11();
    const SdlText text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

tl::expected<void, std::string> setClipboardText(const std::string& text, std::function<void()> onceCopied) {
    // SDL hands X11 the text in one request, and the server ends a program whose request is past 16 MiB.
    constexpr std::size_t mostBytes = 16'000'000;
    if (isX11() && text.size() > mostBytes)
        return tl::unexpected<std::string>("the clipboard takes at most 16 MB");
    if (SDL_SetClipboardText(text.c_str()) != 0) return tl::unexpected<std::string>(SDL_GetError());
    if (onceCopied) onceCopied();
    return {};
}

}  // namespace clew
