#include "game/play/verdict.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace clew {

std::string verdict(const Run& run, const Par& par) {
    if (run.score() == par.solverSteps) return "You tied with the solver";
    if (run.score() < par.solverSteps)
        return plural(par.solverSteps - run.score(), "You beat the solver by {} step",
                      "You beat the solver by {} steps");
    return plural(run.score() - par.solverSteps, "The solver beat you by {} step",
                  "The solver beat you by {} steps");
}

std::string advice(const Run& run, const Par& par) {
    const int stars = run.stars(par);
    if (stars == 3) return "A perfect thread: there is no shorter way.";
    if (stars == 1 && par.shortest < par.solverSteps) {
        return fmt::format("Score below {} for a second star.", grouped(par.solverSteps));
    }
    return plural(par.shortest.value_or(0), "Three stars take {} step, with no hint or nudge.",
                  "Three stars take {} steps, with no hint or nudge.");
}

std::string deadEndsOf(const Trace& trace) {
    const std::string ends = plural(trace.turnsBack, "{} dead end", "{} dead ends");
    const std::size_t tiles = trace.solution.deadEnds;
    return tiles == trace.turnsBack ? ends : fmt::format("{}, {} tiles in all", ends, grouped(tiles));
}

std::string finishedLine(const Run& run, const Par& par) {
    return fmt::format("finished {} score {} solver {} shortest {} stars {}", run.moves(), run.score(),
                       par.solverSteps, par.shortest.value_or(0), run.stars(par));
}

}  // namespace clew
