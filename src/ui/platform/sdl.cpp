#include "ui/platform/sdl.hpp"

#include <SDL_image.h>

namespace clew {

Surface makeSurface(int width, int height) {
    return Surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

Surface rasterise(std::string_view svg) {
    const Handle<SDL_RWops, SDL_RWclose> source(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
    const Surface rgba(source ? IMG_LoadSVG_RW(source.get()) : nullptr);
    return Surface(rgba ? SDL_ConvertSurfaceFormat(rgba.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
}

}  // namespace clew
