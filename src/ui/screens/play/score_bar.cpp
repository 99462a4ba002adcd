#include "ui/screens/play/score_bar.hpp"

#include <cmath>

#include <fmt/format.h>

#include "art/tile_art.hpp"
#include "base/words.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/stars.hpp"

namespace clew {
namespace {

/// Stars go out as the score passes their mark.
std::array<StarMark, 3> starsAhead(std::size_t score, bool hasHelp, const Par& par) {
    const std::size_t shortest = *par.shortest;
    const std::size_t ahead = std::max(par.solverSteps - 1, shortest);
    return {StarMark{3, fmt::format("Shortest {}", grouped(shortest)), shareOfWay(score, 0, shortest),
                     !hasHelp && score <= shortest},
            StarMark{2, "Beat", score > shortest ? shareOfWay(score, shortest, ahead) : 0,
                     std::max(score, shortest) < par.solverSteps, true},
            StarMark{1, "Get out", shareOfWay(score, ahead, 2 * ahead), true}};
}

}  // namespace

LevelLayout drawScoreBar(Canvas& canvas, const WalkSession& session, Counts counts) {
    const Play& play = session.play();
    const LevelSource& source = session.keeper().source();
    const Run& run = play.run();
    const Par& par = play.puzzle()->par;
    const LevelLayout layout = drawTopBar(canvas, source, play.board().header());
    auto [counters, gauge, keys, aside, page, column] = layout;
    if (par.shortest)
        starGauge(canvas, gauge, starsAhead(counts.player, run.helps() > 0, par), session.keeper().isAided());
    counter(canvas, counters[0], session.keeper().isWatched() ? "This run" : "You", grouped(counts.player),
            Ink::Player);
    solverCounter(canvas, counters[1], grouped(counts.solver));
    Keys landed = play.scene().keys;
    for (const auto& key : play.reactions().flyingKeys()) landed &= ~keyOf(keyTile(key.kind));
    drawKeys(canvas, keys, play.board().keys(), landed);
    if (const auto& best = session.record().best; best && canvas.metrics().showsAsides) {
        const auto& blind = session.record().blind;
        canvas.text(fmt::format(fmt::runtime(!blind         ? "Your best: {}"
                                             : blind->aided ? "Your best: {} · First blind run: {}, with help"
                                                            : "Your best: {} · First blind run: {}"),
                                grouped(best->score), grouped(blind.value_or(*best).score)),
                    aside, {.size = 13, .ink = Ink::Muted});
    }
    return layout;
}

void drawFlyingKeys(Canvas& canvas, const Camera& camera, Rect row, const Play& play) {
    for (const auto& [kind, cell, flight] : play.reactions().flyingKeys()) {
        const Point from = camera.pointOf(spotOf(cell));
        const Rect slot = keySlot(row, play.board().keys(), kind);
        // It rises first and then swings across, by a few sizes.
        const auto time = static_cast<float>(flight.share());
        const float gone = time * time * (3 - 2 * time);
        canvas.sprite(
            keySprite(kind),
            {std::lerp(from.x, slot.centre().x, gone * gone), std::lerp(from.y, slot.centre().y, gone)},
            std::lerp(camera.tileSide() * 0.9F, slot.width, std::floor(gone * 8) / 8), canvas[keyInk(kind)]);
    }
}

}  // namespace clew
