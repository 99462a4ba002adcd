#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "import/picture/bitmap.hpp"

namespace clew {

/// A colour, with red, green and blue each from 0 to 15.
struct Shade {
    /// Colours are counted and judged in bins of four bits a channel.
    static constexpr std::size_t bins = 4096;

    static std::size_t binOf(std::array<int, 3> colour) {
        const auto high = [](int channel) { return static_cast<std::size_t>(channel) >> 4U; };
        return high(colour[0]) << 8U | high(colour[1]) << 4U | high(colour[2]);
    }
    static Shade ofBin(std::size_t bin) {
        return {static_cast<double>(bin >> 8U), static_cast<double>(bin >> 4U & 15U),
                static_cast<double>(bin & 15U)};
    }

    Shade operator+(Shade other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    Shade operator-(Shade other) const { return *this + other * -1; }
    Shade operator*(double factor) const { return {red * factor, green * factor, blue * factor}; }
    double dot(Shade other) const { return red * other.red + green * other.green + blue * other.blue; }
    double squared() const { return dot(*this); }
    double lightness() const { return dot({0.3, 0.59, 0.11}); }

    double red = 0;
    double green = 0;
    double blue = 0;
};

/// The colours that a maze is drawn in.
struct Palette {
    /// How far a colour is on the way from floor to wall.
    double along(Shade shade) const { return (shade - floor).dot(wall - floor) / (wall - floor).squared(); }
    /// The square of how far it is off that way.
    double aside(Shade shade) const { return (shade - floor - (wall - floor) * along(shade)).squared(); }
    Palette inverted() const { return {floor, wall, third, isCrisp, hasFewColours}; }

    Shade wall;
    Shade floor;
    /// A colour that is neither, though it may lie between them. Near the floor's, it is squaring.
    std::optional<Shade> third;
    /// Hardly a pixel lies between the two.
    bool isCrisp = false;
    /// Nothing is blurred, so that even a hairline has its own colour.
    bool hasFewColours = false;
};

/// The commonest colour of an area, paired with each that stands out from it, the strongest first. The darker
/// of a pair is its wall.
std::vector<Palette> palettesOf(const Bitmap& bitmap, Crop area);

}  // namespace clew
