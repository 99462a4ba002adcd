#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "maze/grid.hpp"

namespace clew::test {

/// Draws mazes as other programs do, for the reader to read.
class Sketch {
public:
    /// Red, green and blue.
    using Paint = std::array<std::uint8_t, 3>;

    /// In pixels. With `wall` equal to `cell`, every tile is a block.
    struct Style {
        int wall = 1;
        int cell = 1;
        int margin = 0;
        Paint ink{0, 0, 0};
        Paint paper{255, 255, 255};
    };

    Sketch(int width, int height, Paint paper);
    Sketch(const Grid& grid, const Style& style);

    void fill(int x, int y, int width, int height, Paint paint);
    /// With a band of paint all round it.
    Sketch bordered(int width, Paint paint) const;
    /// Scaled, with soft edges.
    Sketch scaled(double factor) const;
    std::string asBmp() const;

private:
    int width_;
    int height_;
    std::vector<Paint> pixels_;
};

}  // namespace clew::test
