#include "ui/screens/play/legend.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace clew {

void drawLegend(Canvas& canvas, Rect& row, std::span<const LegendEntry> entries) {
    using Symbol = LegendEntry::Symbol;
    const TextStyle style{.ink = Ink::Muted, .align = Align::Right};
    for (; !entries.empty(); entries = entries.first(entries.size() - 1)) {
        const LegendEntry& entry = entries.back();
        row.takeRight(canvas.text(entry.text, row, style), 8);
        if (entry.symbol == Symbol::DeadEnd)
            canvas.sprite("dead-end", row.takeRight(12).centre(), 32, canvas[Ink::DeadEnd]);
        if (entry.symbol == Symbol::Thread)
            canvas.rounded(row.takeRight(26).middle(26, 4), 2, canvas[Ink::Player]);
        for (int dot = 0; dot < 3 && entry.symbol == Symbol::Route; ++dot) {
            canvas.sprite("disc", row.takeRight(9).centre(), 8, canvas[Ink::Solver]);
        }
        row.takeRight(16);
    }
}

std::vector<LegendEntry> legendOf(const ShownHint& hint) {
    using Symbol = LegendEntry::Symbol;
    std::string route = hint.isWholeRoute()
                            ? plural(hint.movesLeft(), "Way out, {} step", "Way out, {} steps")
                            : plural(hint.movesLeft(), "Next {} step", "Next {} steps");
    if (hint.windBacksLeft() > 0) route = fmt::format("{}: wind back {} first", route, hint.windBacksLeft());
    if (!hint.foundWayOut()) route = "No way out";
    if (hint.isSearching()) route = "Searching";
    return {{Symbol::Route, route},
            {Symbol::DeadEnd, plural(hint.deadEnds(), "{} dead end", "{} dead ends")},
            {Symbol::None, fmt::format("Paid {}", grouped(hint.price()))}};
}

}  // namespace clew
