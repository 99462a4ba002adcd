#pragma once

#include <string>
#include <vector>

#include <SDL_image.h>

#include "platform/desktop/sdl.hpp"

namespace clew::test {

/// Empty if it is no picture.
inline std::vector<Argb> pixelsOfPng(const std::string& png) {
    const Surface loaded(IMG_Load_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1));
    if (!loaded) return {};
    const Surface argb(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    const auto* first = static_cast<const Argb*>(argb->pixels);
    return {first, first + argb->w * argb->h};
}

}  // namespace clew::test
