#pragma once

#include <string>

#include <tl/expected.hpp>

#include "game/time.hpp"
#include "ui/platform/sdl.hpp"

namespace clew {

/// SDL's video, the one window and its renderer.
class Window {
public:
    static tl::expected<Window, std::string> open();

    SDL_Renderer* renderer() const { return renderer_.get(); }
    SDL_Point sizeInPixels() const;
    /// Pixels for each unit of the mouse's coordinates.
    float pixelDensity() const;
    /// The time between the display's frames.
    Seconds frameTime() const;

    void setTitle(const std::string& title);
    void setIcon(std::string_view svg);
    bool isFullScreen() const;
    void setFullScreen(bool on);

private:
    Window() = default;

    struct Library {
        ~Library() { SDL_Quit(); }
    };

    std::unique_ptr<Library> library_ = std::make_unique<Library>();
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

std::string clipboardText();
void setClipboardText(const std::string& text);

/// Ends a wait for events. Any thread may call it.
void wakeEventLoop();

}  // namespace clew
