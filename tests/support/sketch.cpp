#include "support/sketch.hpp"

#include <algorithm>
#include <functional>

namespace clew::test {
namespace {

int pixelsBefore(int tile, const Sketch::Style& style) {
    return style.margin + tile / 2 * (style.wall + style.cell) + tile % 2 * style.wall;
}

}  // namespace

Sketch::Sketch(int width, int height, Paint paper)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, paper) {}

Sketch::Sketch(const Grid& grid, const Style& style)
    : Sketch(pixelsBefore(grid.cols(), style) + style.margin, pixelsBefore(grid.rows(), style) + style.margin,
             style.paper) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col) {
            if (grid.at({row, col}) == Tile::Wall)
                fill(pixelsBefore(col, style), pixelsBefore(row, style),
                     col % 2 == 0 ? style.wall : style.cell, row % 2 == 0 ? style.wall : style.cell,
                     style.ink);
        }
    }
}

void Sketch::fill(int x, int y, int width, int height, Paint paint) {
    for (int row = y; row < y + height; ++row)
        std::fill_n(&pixels_[static_cast<std::size_t>(row) * width_ + x], width, paint);
}

Sketch Sketch::bordered(int width, Paint paint) const {
    Sketch larger(width_ + 2 * width, height_ + 2 * width, paint);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x)
            larger.fill(x + width, y + width, 1, 1, pixels_[static_cast<std::size_t>(y) * width_ + x]);
    }
    return larger;
}

Sketch Sketch::scaled(double factor) const {
    constexpr int samples = 3;
    Sketch result(static_cast<int>(width_ * factor), static_cast<int>(height_ * factor), {});
    const auto sourceOf = [&](int pixel, int sample) {
        return static_cast<std::size_t>((pixel + (sample + 0.5) / samples) / factor);
    };
    for (int y = 0; y < result.height_; ++y) {
        for (int x = 0; x < result.width_; ++x) {
            std::array<int, 3> sum{};
            for (int down = 0; down < samples; ++down) {
                for (int across = 0; across < samples; ++across) {
                    const Paint paint = pixels_[sourceOf(y, down) * width_ + sourceOf(x, across)];
                    std::ranges::transform(sum, paint, sum.begin(), std::plus());
                }
            }
            Paint mean{};
            std::ranges::transform(sum, mean.begin(), [](int total) { return total / (samples * samples); });
            result.fill(x, y, 1, 1, mean);
        }
    }
    return result;
}

std::string Sketch::asBmp() const {
    std::string bytes = "BM";
    // After the file's size: where the pixels begin, the header's size, the picture's, and 24 bits a pixel.
    for (const int field : {0, 0, 54, 40, width_, -height_, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) {
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(static_cast<unsigned>(field) >> shift);
    }
    for (std::size_t pixel = 0; const auto& [red, green, blue] : pixels_) {
        bytes += {static_cast<char>(blue), static_cast<char>(green), static_cast<char>(red)};
        if (++pixel % width_ == 0) bytes.append(width_ % 4, '\0');
    }
    return bytes;
}

}  // namespace clew::test
