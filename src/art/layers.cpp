#include "art/layers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace clew {

int Layers::pixels(double share) const {
    return std::max(static_cast<int>(std::lround(side_ * share)), 1);
}

void Layers::fill(std::string_view outline, Colour colour) {
    if (!outline.empty()) draw(whole(), filled(outline, colour));
}

void Layers::sprite(std::string_view name, Colour colour, Placement at) {
    const double unit = side_ / Art::spriteSide;
    at.x *= unit;
    at.y *= unit;
    at.scale *= unit;
    draw(whole(), placed(art_->sprite(name, colour), at));
}

std::string Layers::svg() const {
    std::string all;
    for (const auto& [box, elements, colour] : layers_) {
        // Crisp edges leave no seam between the tiles of a scaled picture.
        all +=
            !elements.empty()
                ? elements
                : fmt::format(
                      R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}" shape-rendering="crispEdges"/>)",
                      box.x, box.y, box.w, box.h, colour.hex());
    }
    return all;
}

std::string filled(std::string_view outline, Colour colour) {
    return fmt::format(R"(<path d="{}" fill="{}" opacity="{:.2f}"/>)", outline, colour.hex(),
                       colour.alpha / 255.0);
}

std::string stroked(std::string_view outline, Colour colour, double width, std::string_view cap) {
    return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linecap="{}"/>)",
                       outline, colour.hex(), width, cap);
}

}  // namespace clew
