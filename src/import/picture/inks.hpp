#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "import/picture/bitmap.hpp"

namespace clew {

/// A picture with each pixel sorted into floor, wall or another colour.
struct Inks {
    static constexpr std::uint8_t floor = 0;
    static constexpr std::uint8_t wall = 1;
    /// A little of the wall's ink, such as a letter.
    static constexpr std::uint8_t mark = 2;
    static constexpr std::uint8_t grey = 3;
    static constexpr std::uint8_t firstHue = 4;
    /// What each is called in the grid.
    static constexpr std::array<std::string_view, 10> names{".",      "#",     "mark", "grey", "red",
                                                            "yellow", "green", "cyan", "blue", "purple"};

    enum class Walls { Dark, Light };

    /// Wall and floor are the two main colours. Without two, all is floor.
    Inks(const Bitmap& bitmap, Walls walls);

    std::uint8_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    int width;
    int height;
    std::vector<std::uint8_t> pixels;
    /// Hardly a pixel lies between the two colours.
    bool isCrisp = false;
};

}  // namespace clew
