// Text, SVG and PNG, by way of the browser's canvas.

#include "platform/fonts.hpp"
#include "platform/web/browser.hpp"

namespace clew {
namespace {

const char* nameOfFace(Face face) {
    return face == Face::Bold ? "bold" : face == Face::Mono ? "mono" : "regular";
}

Image sketched(int width) {
    Image image(width, web_sketch_height());
    if (!image.pixels.empty()) web_read_sketch(image.pixels.data());
    return image;
}

class BrowserFonts final : public Fonts {
public:
    int width(std::string_view text, Face face, int size) override {
        return web_text_width(std::string(text).c_str(), nameOfFace(face), size);
    }
    Image render(std::string_view text, Face face, int size, Argb colour) override {
        return sketched(
            web_sketch_text(std::string(text).c_str(), nameOfFace(face), size, lineHeight(size), colour));
    }
};

}  // namespace

tl::expected<std::unique_ptr<Fonts>, std::string> Fonts::open() {
    return std::make_unique<BrowserFonts>();
}

Image rasterise(std::string_view svg) {
    return sketched(web_sketch_svg(std::string(svg).c_str()));
}

void drawOver(Image& target, const Image& image, PixelPoint corner) {
    const PixelRect area =
        PixelRect{corner.x, corner.y, image.width, image.height}.overlap({0, 0, target.width, target.height});
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) {
            const Argb over = image.pixels[(y - corner.y) * image.width + x - corner.x];
            Argb& under = *target.from({x, y}).pixels;
            under = blend(under, over, static_cast<int>(over >> 24U) * opaque / 255);
        }
    }
}

tl::expected<std::string, std::string> encodePng(const Image& image) {
    std::size_t size = 0;
    char* const png = web_png(image.pixels.data(), image.width, image.height, &size);
    std::string bytes = taken(png, size);
    if (bytes.empty()) return tl::unexpected<std::string>("the picture is too large for this browser");
    return bytes;
}

}  // namespace clew
