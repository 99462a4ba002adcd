#include "ui/screens/play/help_offer.hpp"

#include <fmt/format.h>

#include "game/words.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {
namespace {

std::string termsOf(Action kind, const Midend::Quote& quote, const Midend& midend) {
    std::string terms =
        kind == Action::Nudge
            ? "A nudge shows the best way as far as the next choice, always at this price."
            : fmt::format(
                  "A hint shows the solver's way out, which is seldom the shortest. You pay {} for each "
                  "tile that the solver backs out of.",
                  Run::priceOfDeadEnd);
    if (quote.finalScore) {
        terms += fmt::format(" Following it, you would finish on {}, against the solver's {}.",
                             grouped(*quote.finalScore), grouped(midend.play().puzzle()->par.solverSteps));
    }
    if (midend.play().run().helps() == 0) terms += "\nThis run can then no longer earn the third star.";
    if (!midend.isDark() && midend.play().run().canUndo())
        terms += "\nUndo will go no further back than here.";
    if (!midend.logbook().isTest() && !midend.record().answerShown)
        terms += "\nAny later best run on this level is marked as aided.";
    return terms;
}

}  // namespace

void askForHelp(Context& context, Midend& midend, Action kind) {
    midend.ask(kind, [&context, &midend, kind](const Midend::Quote& quote, Callback proceed) {
        const bool isHint = kind == Action::Hint;
        context.shell.open<Dialog>(Dialog::Spec{
            .title = fmt::format(fmt::runtime(isHint ? "Take a hint for {}?" : "Take a nudge for {}?"),
                                 grouped(quote.price)),
            .body = termsOf(kind, quote, midend),
            .choices = {{"take", "Take it", std::move(proceed), isHint ? Command::Hint : Command::Nudge}}});
    });
}

}  // namespace clew
