#include "ui/screens/play/score_bar.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// The score as a bar: steps, then hints in a paler shade, against marks for the shortest and the solver.
void drawGauge(Canvas& canvas, Rect track, const Run& run, const Par& par) {
    const Gauge gauge{canvas, track, std::max({run.score(), par.solverSteps, std::size_t{1}})};
    gauge.fill(gauge.whole, canvas[Ink::Raised]);
    gauge.fill(run.score(), mix(canvas[Ink::Player], canvas[Ink::Raised], 0.5));
    gauge.fill(run.steps(), canvas[Ink::Player]);
    if (!par.shortest) return;
    gauge.tick(*par.shortest, Ink::Text);
    gauge.tick(par.solverSteps, Ink::Solver);
}

}  // namespace

Rect drawScoreBar(Canvas& canvas, const WalkSession& session) {
    const Play& play = session.play();
    const LevelSource& source = session.keeper().source();
    const Run& run = play.run();
    const Par& par = play.puzzle()->par;
    auto [counters, gauge, keys, aside, page] = drawTopBar(canvas, source, play.board().header());
    drawGauge(canvas, gauge, run, par);
    counter(canvas, counters[0], session.keeper().isWatched() ? "This run" : "You", grouped(run.score()),
            Ink::Player);
    counter(canvas, counters[1], "Solver's total", grouped(par.solverSteps), Ink::Solver);
    counter(canvas, counters[2], "Shortest", par.shortest ? grouped(*par.shortest) : "none", Ink::Text);
    drawKeys(canvas, keys, play.board().keys(), run.position().keys());
    std::string remark = par.shortest < par.solverSteps && par.shortest && !session.keeper().isWatched()
                             ? fmt::format("Score below {} to win", grouped(par.solverSteps))
                             : "";
    if (const auto& best = session.record().best) {
        const auto& blind = session.record().blind;
        const char* sentence = !blind         ? "Your best: {0}"
                               : blind->aided ? "Your best: {0} · First blind run: {1}, aided"
                                              : "Your best: {0} · First blind run: {1}";
        remark =
            fmt::format(fmt::runtime(sentence), grouped(best->score), grouped(blind.value_or(*best).score));
    }
    if (run.helps() > 0) {
        remark = fmt::format("{} + {} for help", plural(run.steps(), "{} step", "{} steps"),
                             grouped(run.hintCost()));
    }
    if (canvas.metrics().showsAsides) canvas.text(remark, aside, {.ink = Ink::Muted, .align = Align::Right});
    return page;
}

}  // namespace clew
