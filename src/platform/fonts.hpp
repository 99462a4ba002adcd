#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "platform/image.hpp"

namespace clew {

enum class Face : std::uint8_t { Regular, Bold, Mono };

/// Sets a line of text in Inter, or the system's sans-serif, and finds another font for any character
/// that it lacks. Text must be valid UTF-8, and sizes are in pixels. Only one thread at a time may use fonts.
class Fonts {
public:
    static tl::expected<std::unique_ptr<Fonts>, std::string> open();
    virtual ~Fonts() = default;

    virtual int width(std::string_view text, Face face, int size) = 0;
    /// The line, `lineHeight` high with its letters centred.
    virtual Image render(std::string_view text, Face face, int size, Argb colour) = 0;
    static int lineHeight(int size) { return size * 3 / 2; }
};

}  // namespace clew
