#pragma once

#include <memory>

#include <SDL.h>

#include "platform/image.hpp"

namespace clew {

/// Owns a C library's object, and frees it with `destroy`.
template <class T, auto destroy>
struct Destroy {
    void operator()(T* object) const { destroy(object); }
};
template <class T, auto destroy>
using Handle = std::unique_ptr<T, Destroy<T, destroy>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;

using SdlText = Handle<char, SDL_free>;

/// A surface over the image's own pixels.
Surface viewOf(const Image& image);

}  // namespace clew
