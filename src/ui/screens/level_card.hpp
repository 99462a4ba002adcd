#pragma once

#include "game/level_source.hpp"
#include "game/view/overlay.hpp"
#include "ui/draw/map_view.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// A level as a small map. Of a dark one it shows only what the player sees from the start.
class Thumbnail {
public:
    explicit Thumbnail(Board board);

    void draw(Canvas& canvas, Rect rect);
    const Board& board() const { return board_; }

private:
    Board board_;
    std::optional<Overlay> light_;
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
    static LevelCard read(const std::filesystem::path& file);
    void draw(Canvas& canvas, Rect rect);
};

}  // namespace clew
