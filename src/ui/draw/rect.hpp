#pragma once

#include <algorithm>

#include "platform/event.hpp"

namespace clew {

// Screens are laid out in units, which are pixels in a window of 1280 by 720.

/// A layout is made by cutting strips off a rectangle: `take…` returns the strip and keeps the rest.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    Rect inset(float across, float down) const {
        return around(centre(), std::max(width - 2 * across, 0.0F), std::max(height - 2 * down, 0.0F));
    }
    Rect inset(float all) const { return inset(all, all); }
    Rect middle(float newWidth, float newHeight) const { return around(centre(), newWidth, newHeight); }

    Rect takeTop(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Rect takeBottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }
    Rect takeLeft(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Rect takeRight(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }

    /// One of the equal cells, in reading order, that this rectangle divides into.
    Rect cell(int index, int columns, int rows, float gap) const {
        const float across = (width + gap) / static_cast<float>(columns);
        const float down = (height + gap) / static_cast<float>(rows);
        const int row = index / columns;
        return {x + across * static_cast<float>(index % columns), y + down * static_cast<float>(row),
                across - gap, down - gap};
    }
};

}  // namespace clew
