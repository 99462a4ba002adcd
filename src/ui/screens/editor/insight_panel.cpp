#include "ui/screens/editor/insight_panel.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "maze/difficulty.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

constexpr TextStyle factStyle{.size = 13, .ink = Ink::Muted};

void drawCounts(Canvas& canvas, Rect& rect, const Lint& lint, const LevelKind& kind) {
    const LevelStats& stats = *lint.stats;
    const Rect row = rect.takeTop(52);
    const std::string pending = stats.shortest ? "…" : "none";
    counter(canvas, row.cell(0, 3, 1, 0), kind.words.solverSteps, grouped(stats.solverSteps), Ink::Solver);
    const auto best = kind.bestOf(lint);
    counter(canvas, row.cell(1, 3, 1, 0), kind.words.best, best ? grouped(*best) : pending, Ink::Player);
    if (!stats.shortest) return;
    counter(canvas, row.cell(2, 3, 1, 0), "Difficulty",
            lint.difficulty ? fmt::format("{}/{}", *lint.difficulty, hardest) : pending, Ink::Text);
}

void composeFindings(Ui& ui, Rect& rect, EditorMap& map) {
    Canvas& canvas = ui.canvas();
    const TextStyle style{.size = 13};
    for (std::size_t number = 0; const Finding& finding : map.lint().findings) {
        if (rect.height < (canvas.metrics().packsButtons ? 3 : 1) * canvas.lineHeight(style)) return;
        canvas.sprite("alert", {rect.x + 8, rect.y + 9}, 16,
                      canvas[finding.severity == Severity::Error ? Ink::Error : Ink::Warning]);
        const float height = canvas.paragraph(asSentence(finding.message),
                                              {rect.x + 24, rect.y, rect.width - 24, rect.height}, style);
        Callback show;
        if (!finding.cells.empty()) show = [&map, cell = finding.cells.front()] { map.goTo(cell); };
        ui.add(
            {.id = fmt::format("finding-{}", ++number),
             .rect = rect.takeTop(std::max(height, canvas.metrics().packsButtons ? canvas.control() : 0), 6),
             .activate = show,
             .tooltip = capitalised(finding.advice),
             .focusable = false,
             .purport = show ? Purport::Button : Purport::Text});
    }
}

std::vector<std::string> factsOf(const Lint& lint, const LevelKind& kind) {
    std::vector<std::string> facts = kind.factsOf(lint);
    facts.push_back(fmt::format("{} · {}",
                                plural(lint.stats->deadEnds, "{} dead-end tile", "{} dead-end tiles"),
                                plural(lint.stats->forks, "{} fork", "{} forks")));
    return facts;
}

}  // namespace

void composeInsight(Ui& ui, Rect rect, Document& document, EditorMap& map) {
    Canvas& canvas = ui.canvas();
    const Lint& lint = map.lint();
    const LevelKind& kind = kindOf(document.level().header);
    if (const auto& race = lint.closerRace) {
        const auto apply = [&document, order = race->order] {
            Header header = document.level().header;
            header.strategy.order = order;
            document.setHeader(std::move(header), "Order");
        };
        button(ui, rect.takeBottom(canvas.metrics().lab.tab, 6),
               {.id = "closest-race",
                .label = "Closest race",
                .action = apply,
                .detail = fmt::format("{} · {}", spell(race->order), grouped(race->steps)),
                .tooltip = "Use the order with the fewest solver steps that can still be beaten"});
    }
    if (lint.stats) drawCounts(canvas, rect, lint, kind);
    composeFindings(ui, rect, map);
    if (!lint.stats) return;
    for (const std::string& fact : factsOf(lint, kind))
        rect.takeTop(canvas.paragraph(fact, rect, factStyle), 3);
}

void drawInsightLine(Canvas& canvas, Rect row, const Header& header, const Lint& lint) {
    const LevelKind& kind = kindOf(header);
    const auto say = [&](const std::string& text, Ink ink) {
        canvas.centredParagraph(text, row, {.size = 13, .ink = ink, .isUsers = true});
    };
    if (!lint.findings.empty())
        return say(asSentence(lint.findings[0].message),
                   lint.findings[0].severity == Severity::Error ? Ink::Error : Ink::Warning);
    if (const auto best = lint.stats ? kind.bestOf(lint) : std::nullopt)
        say(fmt::format("{} {} · {} {}", kind.words.solverSteps, grouped(lint.stats->solverSteps),
                        kind.words.best, grouped(*best)),
            Ink::Muted);
}

void composeInsightTabs(Ui& ui, Rect& row, const Header& header, EditorMap& map) {
    std::vector<Button> tabs;
    const auto add = [&](Insight insight, std::string id, std::string label, std::string_view tip) {
        tabs.push_back(tabButton(std::move(id), std::move(label), map.insight() == insight,
                                 [&map, insight] { map.show(insight); }));
        tabs.back().tooltip = fmt::format("{} ({})", tip, ui.keys().keyNameOf(Command::NextInsight));
    };
    const LevelKind::Words& words = kindOf(header).words;
    add(Insight::Best, "show-best", std::string(words.bestTab), words.bestTip);
    add(Insight::Search, "show-search", "Solver", "The solver's route and dead ends");
    if (header.light) add(Insight::Light, "show-light", "Light", "What a player sees from the cursor");
    add(Insight::Nothing, "show-nothing", "Plain", "The tiles alone");
    const auto open = std::ranges::find(tabs, Button::Kind::Plain, &Button::kind) - tabs.begin();
    ui.offer(Command::NextInsight, tabs[cycled(open, 1, tabs.size())].action);
    buttonRow(ui, row, tabs, Align::Left);
}

}  // namespace clew
