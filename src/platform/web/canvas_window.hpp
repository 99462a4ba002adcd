#pragma once

#include "platform/machine.hpp"

namespace clew {

/// The page's canvas.
class CanvasWindow final : public Window {
public:
    PixelPoint size() const override;
    float density() const override;
    bool isTouched() const override;
    Preferences preferences() const override;
    std::unique_ptr<Texture> makeTexture(const Image& image) override;
    std::unique_ptr<Texture> makeTexture(PixelPoint size) override;
    void fill(PixelRect area, Argb colour) override;
    void copy(const Texture& texture, PixelRect from, PixelPoint to) override;
    std::unique_ptr<Texture> lastFrame() override;
    void cover(const Texture& frame, double opacity) override;
    void clip(std::optional<PixelRect> area) override;
    void present() override {}
    void setTitle(const std::string& title) override;
    bool isFullScreen() const override;
    void setFullScreen(bool on) override;
    void setTextField(std::optional<PixelRect> field) override;
};

}  // namespace clew
