#include "game/play/verdict.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "notation/build_text.hpp"

namespace clew {

std::string verdict(const Run& run, const Par& par) {
    if (run.score() == par.solverSteps) return "You tied with the solver";
    if (run.score() < par.solverSteps)
        return plural(par.solverSteps - run.score(), "You beat the solver by {} step",
                      "You beat the solver by {} steps");
    return plural(run.score() - par.solverSteps, "The solver beat you by {} step",
                  "The solver beat you by {} steps");
}

std::string watchedVerdict(const Run& run, const Par& par) {
    if (run.score() == par.solverSteps) return "This run tied with the solver";
    if (run.score() < par.solverSteps)
        return plural(par.solverSteps - run.score(), "This run beat the solver by {} step",
                      "This run beat the solver by {} steps");
    return plural(run.score() - par.solverSteps, "The solver beat this run by {} step",
                  "The solver beat this run by {} steps");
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

std::string verdict(const BuildSession& session) {
    const auto steps = session.lastTry()->steps;
    const std::size_t unbuilt = session.unbuilt().value_or(0);
    if (!steps) return "That leaves no way out, and one must remain";
    if (session.lastTry()->walls.empty())
        return plural(*steps, "With no wall, the solver takes {} step",
                      "With no wall, the solver takes {} steps");
    if (*steps == unbuilt) return "That did not slow the solver";
    if (*steps < unbuilt)
        return plural(unbuilt - *steps, "That saved the solver {} step", "That saved the solver {} steps");
    if (session.keeper().isWatched())
        return plural(*steps - unbuilt, "This build slowed the solver by {} step",
                      "This build slowed the solver by {} steps");
    return plural(*steps - unbuilt, "You slowed the solver by {} step", "You slowed the solver by {} steps");
}

std::string advice(const BuildSession& session) {
    const std::size_t best = session.best().value();
    if (session.stars() == 3) return "A perfect build: nothing slows it more.";
    if (const std::size_t halfway = halfwayToBest(*session.unbuilt(), best);
        session.stars() == 1 && halfway < best)
        return fmt::format("Make it take {} steps for a second star, and {} for three.", grouped(halfway),
                           grouped(best));
    return fmt::format("Make it take {} steps for three stars.", grouped(best));
}

std::string finishedLine(const BuildSession& session) {
    const auto& [walls, steps] = *session.lastTry();
    return fmt::format("finished {} solver {} unbuilt {} best {} stars {}", writeBuild(walls), *steps,
                       *session.unbuilt(), *session.best(), session.stars());
}

}  // namespace clew
