#include "game/play/verdict.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace clew {

std::string verdict(const Run& run, const Par& par) {
    if (run.score() == par.solverSteps) return "You tied with the solver";
    if (run.score() < par.solverSteps)
        return "You beat the solver by " + counted(par.solverSteps - run.score(), "step");
    return "The solver beat you by " + counted(run.score() - par.solverSteps, "step");
}

std::string advice(const Run& run, const Par& par) {
    const int stars = run.stars(par);
    if (stars == 3) return "A perfect thread: there is no shorter way.";
    if (stars == 1 && par.shortest < par.solverSteps) {
        return fmt::format("Score below {} for a second star.", grouped(par.solverSteps));
    }
    return fmt::format("Three stars take {}, with no hint or nudge.",
                       counted(par.shortest.value_or(0), "step"));
}

std::string finishedLine(const Run& run, const Par& par) {
    return fmt::format("finished {} score {} solver {} shortest {} stars {}", run.moves(), run.score(),
                       par.solverSteps, par.shortest.value_or(0), run.stars(par));
}

}  // namespace clew
