#include "ui/draw/map_view.hpp"

namespace clew {
namespace {

constexpr int chunkSide = 128;

SDL_Rect overlap(SDL_Rect a, SDL_Rect b) {
    SDL_Rect both{};
    return SDL_IntersectRect(&a, &b, &both) == SDL_TRUE ? both : SDL_Rect{};
}

}  // namespace

void MapView::draw(Canvas& canvas, Rect rect, const Scene& scene) {
    camera_.place(canvas.toPixels(rect), canvas.scale(), *scene.grid);
    if (!canvas.isPainting()) return;
    const Zoom zoom = camera_.zoom();
    noteChanges({scene, zoom, canvas.generation()});

    const SDL_Point origin = camera_.origin();
    const SDL_Rect viewport = camera_.viewport();
    const SDL_Rect whole{0, 0, zoom.span(scene.grid->cols()), zoom.span(scene.grid->rows())};
    const SDL_Rect visible =
        overlap({viewport.x - origin.x, viewport.y - origin.y, viewport.w, viewport.h}, whole);
    // A maze winds, so what has just scrolled out of view is likely to come back.
    const SDL_Rect kept{visible.x - chunkSide, visible.y - chunkSide, visible.w + 2 * chunkSide,
                        visible.h + 2 * chunkSide};
    std::erase_if(chunks_, [&](const auto& entry) { return overlap(entry.second.area, kept).w == 0; });

    for (int row = visible.y / chunkSide; row * chunkSide < visible.y + visible.h; ++row) {
        for (int col = visible.x / chunkSide; col * chunkSide < visible.x + visible.w; ++col) {
            Chunk& chunk = chunks_[{row, col}];
            if (!chunk.texture) {
                chunk.area = chunk.stale =
                    overlap({col * chunkSide, row * chunkSide, chunkSide, chunkSide}, whole);
                chunk.texture.reset(SDL_CreateTexture(canvas.renderer(), SDL_PIXELFORMAT_RGB888,
                                                      SDL_TEXTUREACCESS_STREAMING, chunk.area.w,
                                                      chunk.area.h));
            }
            refresh(canvas, chunk);
            const SDL_Rect part = overlap(chunk.area, visible);
            const SDL_Rect from{part.x - chunk.area.x, part.y - chunk.area.y, part.w, part.h};
            const SDL_Rect to{part.x + origin.x, part.y + origin.y, part.w, part.h};
            SDL_RenderCopy(canvas.renderer(), chunk.texture.get(), &from, &to);
        }
    }
}

void MapView::noteChanges(const Source& source) {
    const Scene& scene = source.scene;
    // A tile's neighbours show it too: walls join, and light fades into them.
    const auto markAround = [&](TileIndex tile) {
        const Cell cell = scene.grid->cell(tile);
        const int reach = source.zoom.span(1);
        markStale(
            {source.zoom.span(cell.col) - reach, source.zoom.span(cell.row) - reach, 3 * reach, 3 * reach});
    };
    if (source != source_) invalidate();
    if (scene.overlay != nullptr) {
        if (!chunks_.empty() && !scene.overlay->forEachChangeSince(revision_, markAround)) {
            for (auto& [place, chunk] : chunks_) chunk.stale = chunk.area;
        }
        revision_ = scene.overlay->revision();
    }
    source_ = source;
}

void MapView::markStale(SDL_Rect area) {
    for (int row = area.y / chunkSide; row * chunkSide < area.y + area.h; ++row) {
        for (int col = area.x / chunkSide; col * chunkSide < area.x + area.w; ++col) {
            if (const auto found = chunks_.find({row, col}); found != chunks_.end()) {
                Chunk& chunk = found->second;
                const SDL_Rect part = overlap(area, chunk.area);
                const SDL_Rect before = chunk.stale;
                SDL_UnionRect(&before, &part, &chunk.stale);
            }
        }
    }
}

void MapView::refresh(Canvas& canvas, Chunk& chunk) const {
    const SDL_Rect stale = std::exchange(chunk.stale, {});
    const SDL_Rect inChunk{stale.x - chunk.area.x, stale.y - chunk.area.y, stale.w, stale.h};
    void* pixels = nullptr;
    int pitch = 0;
    if (stale.w == 0 || SDL_LockTexture(chunk.texture.get(), &inChunk, &pixels, &pitch) != 0) return;
    canvas.mapPainter().paint(source_.scene, source_.zoom, stale,
                              {static_cast<std::uint32_t*>(pixels), pitch / 4});
    SDL_UnlockTexture(chunk.texture.get());
}

}  // namespace clew
