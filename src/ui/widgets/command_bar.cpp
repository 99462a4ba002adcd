#include "ui/widgets/command_bar.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

constexpr TextStyle capStyle{.size = 13, .align = Align::Centre};
constexpr TextStyle hintStyle{.ink = Ink::Muted};

float capWidth(Canvas& canvas, std::string_view key) {
    return std::max(canvas.widthOf(key, capStyle) + 18, 26.0F);
}

std::vector<CommandInfo> entriesOf(BarSet bar, std::span<const BarChange> changes) {
    std::vector<CommandInfo> entries;
    std::ranges::copy_if(allCommands(), std::back_inserter(entries),
                         [&](const CommandInfo& info) { return (info.bar.bars & bar) != 0; });
    std::ranges::sort(entries, {}, [](const CommandInfo& info) { return info.bar.slot; });
    for (const BarChange& change : changes) {
        const auto entry = std::ranges::find(entries, change.command, &CommandInfo::command);
        if (entry == entries.end()) continue;
        if (!change.label.empty()) entry->label = change.label;
        if (!change.tip.empty()) entry->tip = change.tip;
        if (change.isLeftOut) entries.erase(entry);
    }
    return entries;
}

}  // namespace

void keyCap(Canvas& canvas, Rect& row, std::string_view key) {
    const float width = capWidth(canvas, key);
    const Rect cap = row.takeLeft(width, 8).middle(width, 26);
    canvas.rounded(cap, 6, canvas[Ink::Raised]);
    canvas.text(key, cap, capStyle);
}

void commandBar(Ui& ui, Rect row, BarSet bar, std::span<const BarChange> changes) {
    Canvas& canvas = ui.canvas();
    constexpr float gap = 20;
    const std::vector<CommandInfo> entries = entriesOf(bar, changes);
    const auto widthOfEntry = [&](const CommandInfo& entry) {
        return capWidth(canvas, ui.keys().nameOf(entry.command)) + 8 + canvas.widthOf(entry.label, hintStyle);
    };
    float excess = -gap - row.width;
    for (const CommandInfo& entry : entries) excess += widthOfEntry(entry) + gap;

    for (const CommandInfo& entry : entries) {
        const float width = widthOfEntry(entry);
        if (excess > 0 && entry.has(CommandInfo::Dispensable)) {
            excess -= width + gap;
            continue;
        }
        Rect place = row.takeLeft(width, gap);
        TextStyle style = hintStyle;
        const Widget widget{.id = "bar-" + std::string(entry.name),
                            .rect = place,
                            .activate = ui.offered(entry.command),
                            .tooltip = std::string(entry.tip),
                            .focusable = false,
                            .label = fmt::format("{}, {}", entry.label, ui.keys().nameOf(entry.command))};
        canvas.describe(widget.label, place);
        if (widget.activate && ui.add(widget).hovered) style.ink = Ink::Text;
        keyCap(canvas, place, ui.keys().nameOf(entry.command));
        canvas.text(entry.label, place, style);
    }
}

void levelBar(Ui& ui, Rect& page, BarSet bar, std::span<const BarChange> changes) {
    if (ui.canvas().metrics().namesKeys)
        return commandBar(ui, page.takeBottom(40, 6).inset(8, 0), bar, changes);
    const std::size_t mostInARow = ui.canvas().metrics().isLow                ? 2
                                   : ui.canvas().metrics().enlargement > 1.2F ? 3
                                                                              : 4;
    std::vector all(changes.begin(), changes.end());
    for (BarChange& change : all) change.isLeftOut &= !change.joinsLater;
    std::vector<CommandInfo> entries = entriesOf(bar, all);
    // A wall is placed by tapping the map.
    std::erase_if(entries, [&](const CommandInfo& entry) {
        return !ui.offered(entry.command) || entry.command == Command::PlaceWall ||
               entry.has(CommandInfo::Dispensable);
    });
    std::vector<Button> buttons(entries.size());
    std::ranges::transform(entries, buttons.begin(), [&](const CommandInfo& entry) {
        const auto change = std::ranges::find(changes, entry.command, &BarChange::command);
        return Button{
            .id = change != changes.end() && change->isLeftOut ? "" : "bar-" + std::string(entry.name),
            .label = std::string(entry.label),
            .action = ui.offered(entry.command),
            .focusable = false};
    });
    // From the bottom up, as evenly as they go.
    std::span<const Button> left = buttons;
    for (std::size_t rows = (left.size() + mostInARow - 1) / mostInARow; rows > 0; --rows) {
        const std::size_t count = (left.size() + rows - 1) / rows;
        buttonStrip(ui, page.takeBottom(ui.canvas().control(), 5), left.last(count));
        left = left.first(left.size() - count);
    }
}

}  // namespace clew
