#include "platform/image.hpp"

#include <SDL_image.h>

#include "platform/desktop/sdl.hpp"

namespace clew {

Surface viewOf(const Image& image) {
    return Surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Argb*>(image.pixels.data()), image.width,
                                                      image.height, 32, 4 * image.width,
                                                      SDL_PIXELFORMAT_ARGB8888));
}

Image rasterise(std::string_view svg) {
    const Handle<SDL_RWops, SDL_RWclose> source(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
    const Surface drawn(source ? IMG_LoadSVG_RW(source.get()) : nullptr);
    if (!drawn) return {};
    Image image(drawn->w, drawn->h);
    SDL_ConvertPixels(drawn->w, drawn->h, drawn->format->format, drawn->pixels, drawn->pitch,
                      SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), 4 * image.width);
    return image;
}

void drawOver(Image& target, const Image& image, PixelPoint corner) {
    SDL_Rect place{corner.x, corner.y, 0, 0};
    SDL_BlitSurface(viewOf(image).get(), nullptr, viewOf(target).get(), &place);
}

tl::expected<std::string, std::string> encodePng(const Image& image) {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    const Surface view = viewOf(image);
    if (!view || IMG_SavePNG_RW(view.get(), &sink, 0) != 0)
        return tl::unexpected<std::string>(IMG_GetError());
    return bytes;
}

}  // namespace clew
