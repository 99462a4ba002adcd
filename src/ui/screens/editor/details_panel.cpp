#include "ui/screens/editor/details_panel.hpp"

#include <fmt/format.h>

#include "game/words.hpp"
#include "ui/screens/level_controls.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {
namespace {

/// A function that sets one header field as an undoable change.
template <class Value>
auto setterOf(Document& document, Value Header::*field, std::string name) {
    return [&document, field, name = std::move(name)](Value value) {
        Header header = document.level().header;
        header.*field = std::move(value);
        document.setHeader(std::move(header), name);
    };
}

void composeFindings(Ui& ui, Rect rect, bool builds, EditorMap& map) {
    Canvas& canvas = ui.canvas();
    const TextStyle style{.size = 13};
    const auto& [findings, unreachable, stats] = map.review();
    if (stats) {
        Rect row = rect.takeTop(52);
        counter(canvas, row.takeLeft(row.width / 2), builds ? "Unbuilt" : "Solver",
                grouped(stats->solverSteps), Ink::Solver);
        const auto target = builds ? stats->best : stats->shortest;
        counter(canvas, row, builds ? "Best" : "Shortest",
                target            ? grouped(*target)
                : stats->shortest ? "…"
                                  : "none",
                Ink::Text);
        canvas.text(fmt::format("{} · {}", plural(stats->deadEnds, "{} dead-end tile", "{} dead-end tiles"),
                                plural(stats->forks, "{} fork", "{} forks")),
                    rect.takeTop(20, 8), {.size = 13, .ink = Ink::Muted});
        if (findings.empty() && target)
            canvas.text("No problems found.", rect.takeTop(20), {.size = 13, .ink = Ink::Solver});
    }
    for (std::size_t index = 0; index < findings.size() && rect.height >= Canvas::lineHeight(style);
         ++index) {
        const Finding& finding = findings[index];
        const Point icon{rect.x + 8, rect.y + 9};
        canvas.sprite("alert", icon, 16,
                      canvas[finding.severity == Severity::Error ? Ink::Error : Ink::Warning]);
        const float height = canvas.paragraph(asSentence(finding.message),
                                              {rect.x + 24, rect.y, rect.width - 24, rect.height}, style);
        Callback show;
        if (!finding.cells.empty()) show = [&map, cell = finding.cells.front()] { map.goTo(cell); };
        ui.add({.id = fmt::format("finding-{}", index + 1),
                .rect = rect.takeTop(height, 6),
                .activate = show,
                .tooltip = capitalised(finding.advice),
                .focusable = false});
    }
}

}  // namespace

void composeDetails(Ui& ui, Rect rect, Document& document, EditorMap& map) {
    const Header& header = document.level().header;
    const auto next = [&] { return rect.takeTop(30, 5); };
    const auto field = [&](const std::string& id, const std::string& label, std::string Header::*text) {
        textField(ui, next(), {id, label, header.*text, setterOf(document, text, id)});
    };
    field("title", "Title", &Header::title);
    field("author", "Author", &Header::author);
    field("note", "Note for the player", &Header::note);
    lightChooser(ui, next(), header.light, setterOf(document, &Header::light, "Light"));
    chooser(ui, next(),
            {"walls", "Walls to build", "Makes it a building level, where the player slows the solver"},
            isBuilding(header) ? std::to_string(header.walls) : "None",
            [walls = header.walls, set = setterOf(document, &Header::walls, "Walls")](int step) {
                set(static_cast<int>(cycled(walls, step, maxWalls + 1)));
            });
    orderChooser(ui, next(), header.strategy, setterOf(document, &Header::strategy, "Order"));
    peekToggle(ui, next(), header.strategy, setterOf(document, &Header::strategy, "Peek"));
    toggle(ui, next(), {"show-search", "Show the search"}, map.showsSearch(),
           [&map](bool on) { map.showSearch(on); });

    rect.takeTop(4);
    panel(ui.canvas(), rect);
    composeFindings(ui, rect.inset(14, 12), isBuilding(header), map);
}

}  // namespace clew
