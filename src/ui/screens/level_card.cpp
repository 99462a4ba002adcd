#include "ui/screens/level_card.hpp"

#include "game/puzzle.hpp"
#include "game/view/lantern.hpp"
#include "game/words.hpp"
#include "ui/screens/map_parts.hpp"

namespace clew {

Thumbnail::Thumbnail(Board board) : board_(std::move(board)) {
    if (board_.header().light) Lantern(board_, light_.emplace(board_.grid())).shineFrom(board_.start());
}

void Thumbnail::draw(Canvas& canvas, Rect rect) {
    map_.draw(canvas, rect,
              {.grid = &board_.grid(), .overlay = light_ ? &*light_ : nullptr, .dark = light_.has_value()});
    const Camera& camera = map_.camera();
    const Canvas::Clip clip(canvas, rect.inset(-8));
    if (light_ || camera.tileSide() < 8) drawExits(canvas, camera, board_, {}, rect.inset(-8));
    canvas.sprite("ball", camera.pointOf(spotOf(board_.cell(board_.start()))),
                  std::max(camera.tileSide(), 12.0F), canvas[Ink::Player]);
}

LevelCard LevelCard::read(const std::filesystem::path& file) {
    LevelSource source{.file = file};
    Reading reading = source.read();
    if (!reading.board) return {.title = file.filename().string()};
    return {source.title(reading.board->header()), clew::levelId(reading.board->level()),
            std::make_unique<Thumbnail>(std::move(*reading.board))};
}

void LevelCard::draw(Canvas& canvas, Rect rect) {
    Rect inside = rect.inset(12, 8);
    Rect status = inside.takeBottom(22);
    canvas.text(title, inside.takeBottom(24, 6), {.size = 16, .face = Face::Bold});
    inside.takeTop(4);
    canvas.rounded(inside, 6, canvas[Ink::Page]);
    if (!thumbnail) {
        canvas.sprite("alert", inside.centre(), 36, canvas[Ink::Warning]);
        canvas.text("Cannot be played", status, {.size = 13, .ink = Ink::Muted});
        return;
    }
    thumbnail->draw(canvas, inside.inset(6));
    stars(canvas, status.takeLeft(56).centre(), 18, record.best ? record.best->stars : 0);
    std::string words = record.best ? "Best " + grouped(record.best->score) : "";
    if (!record.unfinished.empty()) words = words.empty() ? "In progress" : "In progress · " + words;
    canvas.text(words, status, {.size = 13, .ink = Ink::Muted, .align = Align::Right});
}

}  // namespace clew
