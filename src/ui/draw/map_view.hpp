#pragma once

#include <map>
#include <utility>

#include "ui/draw/camera.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {

/// Shows a scene through a camera. The map is kept as square textures around the view, and only the tiles
/// that change are painted again, so a frame costs the same on any level at any zoom.
class MapView {
public:
    explicit MapView(Camera::Framing framing = Camera::Framing::Whole) : camera_(framing) {}

    void draw(Canvas& canvas, Rect rect, const Scene& scene);
    /// For a scene that is new, though it may be at the addresses of the last one.
    void invalidate() { chunks_.clear(); }

    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }

private:
    struct Chunk {
        std::unique_ptr<Texture> texture;
        /// In the whole map's pixels.
        PixelRect area{};
        PixelRect stale{};
    };

    /// What the chunks show.
    struct Subject {
        Scene scene;
        Zoom zoom;
        unsigned generation = 0;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void noteChanges(Subject subject);
    /// Marks the tiles that a `TileMotion` moves.
    void markMoving(const Subject& subject);
    void markStale(PixelRect area);
    void refresh(Canvas& canvas, Chunk& chunk) const;

    Camera camera_;
    Subject subject_;
    std::uint64_t revision_ = 0;
    /// By row and column.
    std::map<std::pair<int, int>, Chunk> chunks_;
};

}  // namespace clew
