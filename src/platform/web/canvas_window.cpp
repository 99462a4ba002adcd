#include "platform/web/canvas_window.hpp"

#include "platform/web/browser.hpp"

namespace clew {
namespace {

struct CanvasTexture final : Texture {
    CanvasTexture(PixelPoint size, bool isOpaque) : texture(web_make_texture(size.x, size.y, isOpaque)) {}
    ~CanvasTexture() override { web_drop_texture(texture); }
    CanvasTexture(const CanvasTexture&) = delete;
    CanvasTexture& operator=(const CanvasTexture&) = delete;

    void repaint(PixelRect area, const std::function<void(PixelRows)>& paint) override {
        Image image(area.w, area.h);
        paint(image.from({}));
        put(image, {area.x, area.y});
    }
    void put(const Image& image, PixelPoint at) const {
        if (!image.pixels.empty())
            web_put_pixels(texture, image.pixels.data(), at.x, at.y, image.width, image.height);
    }

    int texture;
};

}  // namespace

PixelPoint CanvasWindow::size() const {
    return {web_width(), web_height()};
}

float CanvasWindow::density() const {
    return web_density();
}

Preferences CanvasWindow::preferences() const {
    return {web_prefers("(prefers-reduced-motion: reduce)"), web_prefers("(prefers-color-scheme: light)"),
            web_prefers("(prefers-contrast: more)")};
}

bool CanvasWindow::isTouched() const {
    return web_is_touched();
}

std::unique_ptr<Texture> CanvasWindow::makeTexture(const Image& image) {
    auto texture = std::make_unique<CanvasTexture>(PixelPoint{image.width, image.height}, false);
    texture->put(image, {});
    return texture;
}

std::unique_ptr<Texture> CanvasWindow::makeTexture(PixelPoint size) {
    return std::make_unique<CanvasTexture>(size, true);
}

void CanvasWindow::fill(PixelRect area, Argb colour) {
    if (!area.isEmpty()) web_fill(area.x, area.y, area.w, area.h, colour);
}

void CanvasWindow::copy(const Texture& texture, PixelRect from, PixelPoint to) {
    if (!from.isEmpty())
        web_copy(static_cast<const CanvasTexture&>(texture).texture, from.x, from.y, from.w, from.h, to.x,
                 to.y);
}

std::unique_ptr<Texture> CanvasWindow::lastFrame() {
    auto frame = std::make_unique<CanvasTexture>(size(), true);
    web_keep_frame(frame->texture);
    return frame;
}

void CanvasWindow::cover(const Texture& frame, double opacity) {
    web_cover(static_cast<const CanvasTexture&>(frame).texture, opacity);
}

void CanvasWindow::clip(std::optional<PixelRect> area) {
    const auto [x, y, width, height] = area.value_or(PixelRect{.w = -1});
    web_clip(x, y, width, height);
}

void CanvasWindow::setTitle(const std::string& title) {
    web_set_title(title.c_str());
}

bool CanvasWindow::isFullScreen() const {
    return web_is_full_screen();
}

void CanvasWindow::setFullScreen(bool on) {
    web_set_full_screen(on);
}

void CanvasWindow::setTextField(std::optional<PixelRect> field) {
    const auto [x, y, width, height] = field.value_or(PixelRect());
    web_set_text_field(field.has_value(), x, y, width, height);
}

}  // namespace clew
