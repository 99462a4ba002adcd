#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "art/theme.hpp"

namespace clew {

/// A theme, and the sprites to draw in its colours. All drawing starts as SVG, so the window, PNG files
/// and SVG files share one look.
class Art {
public:
    /// Sprites are drawn in a square of this side.
    static constexpr double spriteSide = 32;
    static constexpr double spriteMiddle = spriteSide / 2;

    /// A `scenery` gives a chapter its own palette and walls. One that is not known is stone.
    static tl::expected<Art, std::string> load(const std::filesystem::path& assets,
                                               std::string_view themeName, std::string scenery = {});

    Colour operator[](Ink ink) const { return theme_[ink]; }

    /// A sprite as SVG elements; empty if there is none of that name.
    std::string sprite(std::string_view name, Colour colour) const;

    /// The colour of a line that is cut into a figure.
    Colour incised(Colour colour) const;

    const std::string& scenery() const { return scenery_; }

private:
    Art(Theme theme, std::string sheet, std::string scenery)
        : theme_(theme), sheet_(std::move(sheet)), scenery_(std::move(scenery)) {}

    Theme theme_;
    std::string sheet_;
    std::string scenery_;
};

/// Where a sprite's centre goes. It is turned clockwise, and then stretched.
struct Placement {
    double x = Art::spriteMiddle;
    double y = Art::spriteMiddle;
    double scale = 1;
    int angle = 0;
    double across = 1;
    double down = 1;
};

std::string placed(std::string_view elements, Placement at);

/// Wraps elements as a whole SVG picture.
std::string svgDocument(int width, int height, std::string_view elements);

}  // namespace clew
