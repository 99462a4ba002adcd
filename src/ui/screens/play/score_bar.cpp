#include "ui/screens/play/score_bar.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/screens/map/map_parts.hpp"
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

Rect drawScoreBar(Canvas& canvas, const WalkSession& session, Counts counts) {
    const Play& play = session.play();
    const LevelSource& source = session.keeper().source();
    const Run& run = play.run();
    const Par& par = play.puzzle()->par;
    auto [counters, gauge, keys, aside, page] = drawTopBar(canvas, source, play.board().header());
    if (par.shortest)
        starGauge(canvas, gauge, starsAhead(counts.player, run.helps() > 0, par), session.keeper().isAided());
    counter(canvas, counters[0], session.keeper().isWatched() ? "This run" : "You", grouped(counts.player),
            Ink::Player);
    solverCounter(canvas, counters[1], grouped(counts.solver));
    drawKeys(canvas, keys, play.board().keys(), play.scene().keys);
    if (const auto& best = session.record().best; best && canvas.metrics().showsAsides) {
        const auto& blind = session.record().blind;
        canvas.text(fmt::format(fmt::runtime(!blind         ? "Your best: {}"
                                             : blind->aided ? "Your best: {} · First blind run: {}, with help"
                                                            : "Your best: {} · First blind run: {}"),
                                grouped(best->score), grouped(blind.value_or(*best).score)),
                    aside, {.size = 13, .ink = Ink::Muted});
    }
    return page;
}

}  // namespace clew
