#include "ui/screens/packs/level_card.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/session/puzzle.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/widgets/stars.hpp"

namespace clew {

void Thumbnail::draw(Canvas& canvas, Rect rect) {
    map_.draw(canvas, rect, miniature_.scene());
    const Camera& camera = map_.camera();
    const Canvas::Clip clip(canvas, rect.inset(-8));
    if (miniature_.scene().dark || camera.tileSide() < 8)
        drawExits(canvas, camera, miniature_.exits(), {}, rect.inset(-8));
    const bool builds = miniature_.kind().startsSolver;
    canvas.sprite(builds ? "solver" : "ball", camera.pointOf(spotOf(miniature_.start())),
                  std::max(camera.tileSide(), 12.0F), canvas[builds ? Ink::Solver : Ink::Player]);
    const bool isSolid = miniature_.scene().hasSolidThread;
    if (builds || isSolid)
        canvas.sprite(builds ? "bricks" : "coil", {rect.right() - 10, rect.y + 10}, 24, canvas[Ink::Player]);
}

Task<LevelCard> LevelCard::reading(LevelSource source) {
    const Reading read = co_await source.reading();
    LevelCard card{.title = source.file.filename().string()};
    if (read.board() != nullptr)
        card = {source.title(read.board()->header()), clew::levelId(read.board()->level()),
                std::make_unique<Thumbnail>(*read.board())};
    co_return card;
}

void LevelCard::draw(Canvas& canvas, Rect rect) {
    const float enlargement = canvas.metrics().enlargement;
    Rect inside = rect.inset(12 / enlargement, 8);
    Rect status = inside.takeBottom(22);
    const Rect heading = inside.takeBottom(24, 6);
    canvas.text(title, heading,
                {.size = canvas.metrics().pack.cardText, .face = Face::Bold, .isUsers = !thumbnail});
    inside.takeTop(4);
    canvas.rounded(inside, 6, canvas[Ink::Page]);
    if (!thumbnail) {
        canvas.sprite("alert", inside.centre(), 36, canvas[Ink::Warning]);
        canvas.text("Cannot be played", status, {.size = 13, .ink = Ink::Muted});
        return;
    }
    thumbnail->draw(canvas, inside.inset(6));
    stars(canvas, status.takeLeft(56 / enlargement).centre(), 18 / enlargement,
          record.best ? record.best->stars : 0, record.best && record.best->aided);
    std::string words = record.best ? fmt::format("Best {}", grouped(record.best->score)) : "";
    if (record.isInProgress())
        words = words.empty() || !canvas.metrics().showsAsides ? "In progress"
                                                               : fmt::format("In progress · {}", words);
    canvas.text(words, status, {.size = 13, .ink = Ink::Muted, .align = Align::Right});
}

}  // namespace clew
