#include "ui/screens/play/help_offer.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

std::string termsOf(Action kind, const WalkSession::Quote& quote, const WalkSession& session) {
    std::string terms =
        kind == Action::Nudge
            ? "A nudge shows the best way as far as the next choice, always at this price."
            : fmt::format(
                  "A hint shows the solver's way out, which is seldom the shortest. You pay {} for each "
                  "tile that the solver backs out of.",
                  Run::priceOfDeadEnd);
    if (quote.finalScore) {
        terms += fmt::format(" Following it, you would finish on {}, against the solver's {}.",
                             grouped(*quote.finalScore), grouped(session.play().puzzle()->par.solverSteps));
    }
    if (session.play().run().helps() == 0) terms += "\nThis run can then no longer earn the third star.";
    if (!session.isDark() && session.play().run().canUndo())
        terms += "\nUndo will go no further back than here.";
    if (!session.keeper().isTest() && !session.record().answerShown)
        terms += "\nAny later best run on this level is marked as aided.";
    return terms;
}

}  // namespace

void askForHelp(Context& context, WalkSession& session, Action kind) {
    session.ask(kind, [&context, &session, kind](const WalkSession::Quote& quote, Callback proceed) {
        const bool isHint = kind == Action::Hint;
        context.shell.open<Dialog>(Dialog::Spec{
            .title = fmt::format(fmt::runtime(isHint ? "Take a hint for {}?" : "Take a nudge for {}?"),
                                 grouped(quote.price)),
            .body = termsOf(kind, quote, session),
            .choices = {{"take", "Take it", std::move(proceed), isHint ? Command::Hint : Command::Nudge}}});
    });
}

}  // namespace clew
