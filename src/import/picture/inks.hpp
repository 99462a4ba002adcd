#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "import/picture/palette.hpp"

namespace clew {

/// A picture with each pixel sorted into floor, wall or another colour.
class Inks {
public:
    static constexpr std::uint8_t floor = 0;
    static constexpr std::uint8_t wall = 1;
    /// Too pale for wall, and too dark for floor.
    static constexpr std::uint8_t faint = 2;
    /// A little of the wall's ink, such as a letter.
    static constexpr std::uint8_t mark = 3;
    static constexpr std::uint8_t grey = 4;
    static constexpr std::uint8_t firstHue = 5;
    /// What each is called in the grid.
    static constexpr std::array<std::string_view, 11> names{".",      "#",     "pale", "mark", "grey",  "red",
                                                            "yellow", "green", "cyan", "blue", "purple"};

    Inks(const Bitmap& bitmap, const Palette& palette);

    std::uint8_t at(int x, int y) const { return ofBin_[Shade::binOf(bitmap_->colourAt(x, y))]; }
    Shade shadeAt(int x, int y) const { return Shade::ofBin(Shade::binOf(bitmap_->colourAt(x, y))); }
    const Palette& palette() const { return palette_; }
    Crop whole() const { return bitmap_->whole(); }

private:
    const Bitmap* bitmap_;
    Palette palette_;
    std::vector<std::uint8_t> ofBin_;
};

}  // namespace clew
