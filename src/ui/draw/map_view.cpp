#include "ui/draw/map_view.hpp"

namespace clew {
namespace {

constexpr int chunkSide = 128;

}  // namespace

void MapView::draw(Canvas& canvas, Rect rect, const Scene& scene) {
    camera_.place(canvas.toPixels(rect), canvas.scale(), scene.grid->rows(), scene.grid->cols());
    if (!canvas.isPainting()) return;
    const Zoom zoom = camera_.zoom();
    noteChanges({scene, zoom, canvas.generation()});

    const PixelPoint origin = camera_.origin();
    const PixelRect viewport = camera_.viewport();
    const PixelRect whole{0, 0, zoom.span(scene.grid->cols()), zoom.span(scene.grid->rows())};
    const PixelRect visible =
        whole.overlap({viewport.x - origin.x, viewport.y - origin.y, viewport.w, viewport.h});
    // A maze winds, so what has just scrolled out of view is likely to come back.
    const PixelRect kept{visible.x - chunkSide, visible.y - chunkSide, visible.w + 2 * chunkSide,
                         visible.h + 2 * chunkSide};
    std::erase_if(chunks_, [&](const auto& entry) { return kept.overlap(entry.second.area).isEmpty(); });

    for (int row = visible.y / chunkSide; row * chunkSide < visible.y + visible.h; ++row) {
        for (int col = visible.x / chunkSide; col * chunkSide < visible.x + visible.w; ++col) {
            Chunk& chunk = chunks_[{row, col}];
            if (!chunk.texture) {
                chunk.area = chunk.stale =
                    whole.overlap({col * chunkSide, row * chunkSide, chunkSide, chunkSide});
                chunk.texture = canvas.window().makeTexture(PixelPoint{chunk.area.w, chunk.area.h});
            }
            refresh(canvas, chunk);
            const PixelRect part = visible.overlap(chunk.area);
            const PixelRect from{part.x - chunk.area.x, part.y - chunk.area.y, part.w, part.h};
            canvas.window().copy(*chunk.texture, from, {part.x + origin.x, part.y + origin.y});
        }
    }
}

void MapView::noteChanges(Subject subject) {
    Scene& scene = subject.scene;
    // Too small to see, it would still be many tiles to paint.
    if (subject.zoom.pixels < smallestTwisted) scene.motion = {};
    const bool hasMoved = std::exchange(subject_.scene.motion, scene.motion) != scene.motion;
    // A tile's neighbours show it too: walls join, and light fades into them.
    const auto markAround = [&](TileIndex tile) {
        const Cell cell = scene.grid->cell(tile);
        const int reach = subject.zoom.span(1);
        markStale(
            {subject.zoom.span(cell.col) - reach, subject.zoom.span(cell.row) - reach, 3 * reach, 3 * reach});
    };
    if (subject != subject_) invalidate();
    if (hasMoved) markMoving(subject);
    if (scene.overlay != nullptr) {
        if (!chunks_.empty() && !scene.overlay->forEachChangeSince(revision_, markAround)) {
            for (auto& [place, chunk] : chunks_) chunk.stale = chunk.area;
        }
        revision_ = scene.overlay->revision();
    }
    subject_ = subject;
}

void MapView::markMoving(const Subject& subject) {
    const int side = subject.zoom.pixels;
    const Grid& grid = *subject.scene.grid;
    for (auto& [place, chunk] : chunks_) {
        const PixelRect area = chunk.area;
        for (int row = area.y / side; row * side < area.y + area.h; ++row) {
            for (int col = area.x / side; col * side < area.x + area.w; ++col) {
                const TileIndex tile = grid.index({row, col});
                if (isDoor(grid[tile]) || (subject.scene.marksAt(tile) & decal::links(Line::Thread)) != 0)
                    chunk.stale = chunk.stale.including(area.overlap({col * side, row * side, side, side}));
            }
        }
    }
}

void MapView::markStale(PixelRect area) {
    for (int row = area.y / chunkSide; row * chunkSide < area.y + area.h; ++row) {
        for (int col = area.x / chunkSide; col * chunkSide < area.x + area.w; ++col) {
            if (const auto found = chunks_.find({row, col}); found != chunks_.end()) {
                Chunk& chunk = found->second;
                chunk.stale = chunk.stale.including(area.overlap(chunk.area));
            }
        }
    }
}

void MapView::refresh(Canvas& canvas, Chunk& chunk) const {
    const PixelRect stale = std::exchange(chunk.stale, {});
    const PixelRect inChunk{stale.x - chunk.area.x, stale.y - chunk.area.y, stale.w, stale.h};
    if (stale.isEmpty()) return;
    chunk.texture->repaint(inChunk, [&](PixelRows rows) {
        canvas.mapPainter().paint(subject_.scene, subject_.zoom, stale, rows);
    });
}

}  // namespace clew
