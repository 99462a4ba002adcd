// The editor's layout for fingers: the map, the palette and the details take turns.

#include <utility>

#include "ui/screens/editor/details_panel.hpp"
#include "ui/screens/editor/editor_screen.hpp"
#include "ui/screens/editor/insight_panel.hpp"
#include "ui/screens/editor/palette.hpp"
#include "ui/shell/more_menu.hpp"

namespace clew {

void EditorScreen::composeOnPhone(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Workbench& tools = work_->bench;
    const Metrics& metrics = canvas.metrics();
    // What has been chosen is for drawing with.
    if (const std::pair chosen(tools.tool(), tools.tile());
        std::exchange(chosen_, chosen) != chosen && tab_ == Tab::Palette)
        tab_ = Tab::Draw;
    focus().home = tab_ == Tab::Draw ? EditorMap::id : tab_ == Tab::Palette ? "palette-tab" : "details-tab";
    if (tab_ == Tab::Details) canvas.needHeight(840);
    if (tab_ == Tab::Palette && metrics.stacks) canvas.needHeight(520);

    Rect page = canvas.bounds().inset(metrics.menu.marginAcross, metrics.menu.marginDown);
    composePhoneToolbar(ui, page);
    const Header& header = tools.document().level().header;
    if (tab_ == Tab::Palette) return composeTouchPalette(ui, page, tools);
    if (tab_ == Tab::Details) {
        Rect row = page.takeBottom(canvas.control(), 8);
        composeDetails(ui, page, tools.document(), work_->map);
        return composeInsightTabs(ui, row, header, work_->map);
    }
    Rect side = metrics.isLow ? page.takeRight(150, 8) : page.takeBottom(canvas.control() + 42, 4);
    work_->map.compose(ui, page);
    composeQuickPalette(ui, side.takeBottom(metrics.isLow ? 2 * canvas.control() + 5 : canvas.control()),
                        metrics.isLow ? 3 : 6, tools, [this] { tab_ = Tab::Palette; });
    drawInsightLine(canvas, side, header, work_->map.lint());
}

void EditorScreen::composePhoneToolbar(Ui& ui, Rect& page) {
    using enum Command;
    std::vector buttons{backButton([this] { leave(); })};
    for (const Command command : {Undo, Redo, Save, PlayTest}) buttons.push_back(toolbarButton(ui, command));
    buttons.back().label = "Test";
    const std::size_t inSight = buttons.size();
    for (const Command command : {Share, Resize, New, Open, SaveAs, Export, Copy, Paste, Suggest, EditorLab})
        buttons.push_back(toolbarButton(ui, command));
    buttons = withMore(context(), std::move(buttons), inSight);

    const auto tab = [this](std::string id, std::string label, Tab which) {
        return tabButton(std::move(id), std::move(label), tab_ == which, [this, which] { tab_ = which; });
    };
    const std::array tabs{tab("draw-tab", "Draw", Tab::Draw), tab("palette-tab", "Palette", Tab::Palette),
                          tab("details-tab", "Details", Tab::Details)};
    const bool isLow = ui.canvas().metrics().isLow;
    if (isLow) buttons.insert(buttons.begin() + 1, tabs.begin(), tabs.end());
    buttonStrip(ui, page.takeTop(ui.canvas().control(), 6), buttons);
    if (!isLow) buttonStrip(ui, page.takeTop(ui.canvas().control(), 6), tabs);
}

}  // namespace clew
