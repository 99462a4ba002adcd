#pragma once

#include "platform/desktop/sdl.hpp"
#include "platform/machine.hpp"

namespace clew {

/// SDL's video, the one window and its renderer.
class SdlWindow final : public Window {
public:
    static tl::expected<std::unique_ptr<SdlWindow>, std::string> open(
        const std::function<void()>& onVideoStarted);

    PixelPoint size() const override;
    Preferences preferences() const override;
    std::unique_ptr<Texture> makeTexture(const Image& image) override;
    std::unique_ptr<Texture> makeTexture(PixelPoint size) override;
    void fill(PixelRect area, Argb colour) override;
    void copy(const Texture& texture, PixelRect from, PixelPoint to) override;
    std::unique_ptr<Texture> lastFrame() override;
    void cover(const Texture& frame, double opacity) override;
    void clip(std::optional<PixelRect> area) override;
    void present() override;

    void setTitle(const std::string& title) override;
    bool isFullScreen() const override;
    void setFullScreen(bool on) override;
    void setTextField(std::optional<PixelRect> field) override;

    void setIcon(const Image& icon);
    /// Pixels for each unit of the mouse's coordinates.
    float pixelDensity() const;
    /// The time between the display's frames.
    Time::duration frameTime() const;
    unsigned framesShown() const { return framesShown_; }
    SDL_Renderer* renderer() const { return renderer_.get(); }

private:
    struct Library {
        ~Library() { SDL_Quit(); }
    };

    void fitInto(SDL_Rect usable);

    Library library_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::string title_;
    unsigned framesShown_ = 0;
};

}  // namespace clew
