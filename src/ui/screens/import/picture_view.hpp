#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "import/reading.hpp"
#include "ui/draw/camera.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Shows a picture with the grid that was found in it tinted over it, and dims what the grid leaves out.
class PictureView {
public:
    explicit PictureView(TracedPicture picture) : picture_(std::move(picture)) {}

    /// `grid` has the picture's rows and columns, if any were found.
    void draw(Canvas& canvas, Rect rect, const Grid& grid);
    void invalidate() { texture_.reset(); }
    Camera& camera() { return camera_; }

    /// It may lie outside the grid.
    Cell cellAt(Point point) const;
    Rect rectOf(Cell cell) const;
    /// The part of the picture between two corners. Empty if that is too small to be meant.
    std::optional<Crop> cropBetween(Point one, Point other) const;

private:
    /// In the picture's pixels.
    Point pixelAt(Point point) const;
    Image painted(const Canvas& canvas, PixelRect part, const Grid& grid) const;

    TracedPicture picture_;
    Camera camera_{Camera::Framing::Whole};
    /// Where the whole picture is, in layout units.
    Rect place_;
    std::unique_ptr<Texture> texture_;
    /// What the texture was painted for.
    std::array<int, 7> view_{};
};

}  // namespace clew
