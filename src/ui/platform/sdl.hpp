#pragma once

#include <memory>
#include <string_view>

#include <SDL.h>

namespace clew {

/// Owns a C library's object, and frees it with `destroy`.
template <class T, auto destroy>
struct Destroy {
    void operator()(T* object) const { destroy(object); }
};
template <class T, auto destroy>
using Handle = std::unique_ptr<T, Destroy<T, destroy>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;
using SdlText = Handle<char, SDL_free>;

/// A surface of 32-bit ARGB pixels, all clear. Null if there is no memory for it.
Surface makeSurface(int width, int height);

/// An SVG picture as ARGB pixels, at the size that it states. Null if it cannot be read.
Surface rasterise(std::string_view svg);

}  // namespace clew
