#pragma once

#include "game/library/level_source.hpp"
#include "game/view/miniature.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// A level as a small map.
class Thumbnail {
public:
    explicit Thumbnail(const Board& board) : miniature_(board) {}

    void draw(Canvas& canvas, Rect rect);

private:
    Miniature miniature_;
    MapView map_;
};

/// A level in a pack: its thumbnail, title, stars and best score.
struct LevelCard {
    std::string title;
    std::string levelId;
    /// Null for a file that cannot be played.
    std::unique_ptr<Thumbnail> thumbnail;
    Record record;

    /// Everything but the record, on any thread.
    static Task<LevelCard> reading(LevelSource source);
    void draw(Canvas& canvas, Rect rect);
};

}  // namespace clew
