#include "ui/screens/lab/lab_panel.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "ui/screens/lab/search_tables.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

void LabPanel::compose(Ui& ui, Context& context, Rect rect, const Lab& lab,
                       const std::function<void(Strategy)>& choose) {
    struct Tab {
        std::string id;
        std::string label;
        std::function<void(Rect)> compose;
    };
    // In the order of `Algorithm`.
    constexpr std::array<std::array<const char*, 2>, algorithms.size()> memories{
        {{"stack", "Stack"}, {"queue", "Queue"}, {"a-star-queue", "A* queue"}, {"heading", "Heading"}}};

    Canvas& canvas = ui.canvas();
    const ShownSearch* backtracker = lab.search(Algorithm::Backtracker);
    std::vector<Tab> tabs;
    if (backtracker != nullptr)
        tabs.push_back(
            {"program", "Program", [&](Rect area) { program_.compose(ui, context, area, *backtracker); }});
    for (const auto& search : lab.searches()) {
        const auto [id, label] = memories[static_cast<std::size_t>(search->plan().algorithm)];
        tabs.push_back({id, label, [&](Rect area) { drawMemory(canvas, area, *search); }});
    }
    if (backtracker != nullptr) {
        tabs.push_back(
            {"chart", "Orders", [&](Rect area) { chart_.compose(ui, area, lab.strategy(), choose); }});
        ui.offer(Command::Chart, [this] { wanted_ = wanted_ == "chart" ? "program" : "chart"; });
    }

    const auto found = std::ranges::find(tabs, wanted_, &Tab::id);
    const Tab& open = found != tabs.end() ? *found : tabs.front();
    std::vector<Button> buttons(tabs.size());
    std::ranges::transform(tabs, buttons.begin(), [&](const Tab& tab) {
        return tabButton(tab.id, tab.label, &tab == &open, [this, id = tab.id] { wanted_ = id; });
    });
    if (!canvas.metrics().tabsPanels) panel(canvas, std::exchange(rect, rect.inset(10)));
    const auto& sizes = canvas.metrics().lab;
    if (canvas.metrics().isLow) {
        Rect column = rect.takeLeft(96, 8);
        buttonColumn(ui, column, buttons, sizes.tab);
    } else {
        buttonGrid(ui, rect.takeTop(sizes.tab, sizes.tabGap), buttons, static_cast<int>(buttons.size()));
    }
    open.compose(rect);
}

void LabPanel::tick(Context& context, const Lab& lab) {
    if (wanted_ == "chart") chart_.tick(context, lab.puzzle(), lab.strategy().peek);
}

}  // namespace clew
