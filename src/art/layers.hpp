#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "art/art.hpp"
#include "platform/image.hpp"

namespace clew {

/// A part of a tile's picture. Many looks share each, so it is rasterised once for them all.
struct Layer {
    /// In the tile's pixels. Nothing is drawn outside it.
    PixelRect box;
    /// As SVG. Where there are none, the colour fills the box.
    std::string elements;
    Colour colour{};
};

/// A tile's picture as it is built up, from the bottom.
class Layers {
public:
    /// Below this side, patterns, dots and crosses would be mush.
    static constexpr int smallestDetailed = 11;

    Layers(const Art& art, int side) : art_(&art), side_(side) {}

    const Art& art() const { return *art_; }
    int side() const { return side_; }
    PixelRect whole() const { return {0, 0, side_, side_}; }
    bool isDetailed() const { return side_ >= smallestDetailed; }
    /// A share of the side in whole pixels, and at least one.
    int pixels(double share) const;

    void block(PixelRect box, Colour colour) { layers_.push_back({box, {}, colour}); }
    void draw(PixelRect box, std::string elements) { layers_.push_back({box, std::move(elements)}); }
    void fill(std::string_view outline, Colour colour);
    /// `at` is in the sprite's own units.
    void sprite(std::string_view name, Colour colour, Placement at = {});

    const std::vector<Layer>& all() const { return layers_; }
    /// All of them as SVG elements.
    std::string svg() const;

private:
    const Art* art_;
    int side_;
    std::vector<Layer> layers_;
};

/// An SVG element that fills an outline, with the colour's opacity.
std::string filled(std::string_view outline, Colour colour);
/// One that strokes it. `cap` is as in SVG.
std::string stroked(std::string_view outline, Colour colour, double width, std::string_view cap = "butt");

}  // namespace clew
