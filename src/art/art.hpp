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

    /// A `scenery` gives a chapter its own palette and walls. One that is not known changes nothing.
    static tl::expected<Art, std::string> load(const std::filesystem::path& assets,
                                               std::string_view themeName, std::string scenery = {});

    Colour operator[](Ink ink) const { return theme_[ink]; }

    /// A sprite as SVG elements; empty if there is none of that name. `back` fills its holes.
    std::string sprite(std::string_view name, Colour colour, Colour back) const;

    const std::string& scenery() const { return scenery_; }

private:
    Art(Theme theme, std::string sheet, std::string scenery)
        : theme_(theme), sheet_(std::move(sheet)), scenery_(std::move(scenery)) {}

    Theme theme_;
    std::string sheet_;
    std::string scenery_;
};

/// Wraps elements as a whole SVG picture.
std::string svgDocument(int width, int height, std::string_view elements);

}  // namespace clew
