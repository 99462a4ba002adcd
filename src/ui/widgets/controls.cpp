#include "ui/widgets/controls.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace clew {
namespace {

constexpr TextStyle detailStyle{.size = 13, .ink = Ink::Muted, .align = Align::Right};

float paddingOf(const Canvas& canvas) {
    return 14 / canvas.metrics().enlargement;
}

TextStyle labelStyle(const Canvas& canvas, float height) {
    return {.size = height >= canvas.metrics().control.largeLabelFrom ? 16.0F : 14.0F, .face = Face::Bold};
}

}  // namespace

void surface(Canvas& canvas, Rect rect, Ui::State state, Colour colour) {
    canvas.rounded(rect, cornerRadius, state.hovered ? mix(colour, canvas[Ink::Text], 0.12) : colour);
    if (state.focused) canvas.outline(rect.inset(-3), cornerRadius + 3, 2, canvas[Ink::Text]);
}

void panel(Canvas& canvas, Rect rect) {
    canvas.rounded(rect, 14, canvas[Ink::Panel]);
    canvas.outline(rect, 14, 1, canvas[Ink::Line]);
}

void frieze(Canvas& canvas, Rect row, float height) {
    if (row.width >= 3 * height)
        canvas.pattern("meander", row.middle(row.width, height),
                       mix(canvas[Ink::Page], canvas[Ink::Player], 0.4));
}

Button keyedButton(Ui& ui, Command command, const Callback& action) {
    // Among buttons, such a key presses the one that has the focus.
    const bool hasKey = !ui.keys().hasMenuKey(command) || ui.keys().usesController();
    if (hasKey) ui.offer(command, action);
    const CommandInfo& info = infoOf(command);
    return {.id = std::string(info.name),
            .label = std::string(info.label),
            .action = action,
            .detail = !ui.canvas().metrics().namesKeys || !hasKey ? "" : ui.keys().nameOf(command),
            .command = hasKey ? std::optional(command) : std::nullopt};
}

Button toolButton(Ui& ui, Command command, const Callback& action, std::string icon, int iconAngle) {
    Button spec = keyedButton(ui, command, action);
    spec.detail.clear();
    spec.icon = std::move(icon);
    spec.iconAngle = iconAngle;
    spec.tooltip = tooltipOf(ui, command);
    return spec;
}

std::string tooltipOf(const Ui& ui, Command command) {
    const CommandInfo& info = infoOf(command);
    return fmt::format("{} ({})", info.tip.empty() ? info.label : info.tip, ui.keys().keyNameOf(command));
}

Button backButton(Callback action) {
    return {.id = "back", .label = "Back", .action = std::move(action), .icon = "chevron", .iconAngle = 180};
}

Button tabButton(std::string id, std::string label, bool isOpen, Callback open) {
    return {.id = std::move(id),
            .label = std::move(label),
            .action = std::move(open),
            .kind = isOpen ? Button::Kind::Plain : Button::Kind::Quiet,
            .isOpenTab = isOpen};
}

void button(Ui& ui, Rect rect, Button spec) {
    Canvas& canvas = ui.canvas();
    const bool enabled = spec.action != nullptr;
    if (spec.tooltip.empty() && !spec.icon.empty()) spec.tooltip = spec.label;
    Ui::State state = ui.add({.id = spec.id,
                              .rect = rect,
                              .activate = std::move(spec.action),
                              .tooltip = spec.tooltip,
                              .focusable = spec.focusable,
                              .label = spec.detail.empty() ? spec.label : spec.label + ", " + spec.detail,
                              .isOn = spec.selected || spec.isOpenTab});
    state.hovered &= enabled;

    const bool filled = (spec.kind == Button::Kind::Primary && enabled) || spec.selected;
    const Ink ink = filled                                        ? Ink::OnAccent
                    : enabled && spec.kind != Button::Kind::Quiet ? Ink::Text
                                                                  : Ink::Muted;
    if (spec.kind != Button::Kind::Quiet || filled || state.hovered || state.focused) {
        surface(canvas, rect, state, canvas[filled ? Ink::Player : Ink::Raised]);
    }
    if (!spec.icon.empty()) {
        const Colour colour = enabled ? canvas[ink] : mix(canvas[ink], canvas[Ink::Raised], 0.5);
        return canvas.sprite(spec.icon, rect.centre(), std::min(rect.height, 38.0F) * 0.74F, colour,
                             spec.iconAngle);
    }
    TextStyle style = labelStyle(canvas, rect.height);
    style.ink = ink;
    if (spec.detail.empty()) {
        style.align = Align::Centre;
        canvas.text(spec.label, rect.inset(4, 0), style);
        return;
    }
    Rect inside = rect.inset(paddingOf(canvas), 0);
    inside.takeLeft(canvas.text(spec.label, inside, style), 10);
    TextStyle detail = detailStyle;
    if (filled) detail.ink = ink;
    // A label matters more than its detail.
    if (canvas.metrics().enlargement == 1 || canvas.widthOf(spec.detail, detail) <= inside.width)
        canvas.text(spec.detail, inside, detail);
}

float widthOf(Canvas& canvas, const Button& spec) {
    if (!spec.icon.empty()) return canvas.control();
    const float detail = spec.detail.empty() ? 0 : canvas.widthOf(spec.detail, detailStyle) + 10;
    return canvas.widthOf(spec.label, labelStyle(canvas, 0)) + detail + 2 * paddingOf(canvas);
}

/// How much narrower a button can be, with no padding and its words at their smallest.
float spareIn(Canvas& canvas, const Button& spec) {
    if (!spec.icon.empty()) return 0;
    const float whole = widthOf(canvas, spec);
    return std::max(whole - std::max((whole - 2 * paddingOf(canvas)) / canvas.metrics().enlargement + 8,
                                     canvas.control()),
                    0.0F);
}

void buttonRow(Ui& ui, Rect& row, std::span<const Button> buttons, Align align) {
    const float gap = ui.canvas().metrics().control.gap;
    float total = -gap;
    for (const Button& spec : buttons) total += widthOf(ui.canvas(), spec) + gap;
    // Where they do not fit, those with words give up some padding.
    float spare = 0;
    for (const Button& spec : buttons) spare += spareIn(ui.canvas(), spec);
    const float squeeze = total > row.width ? (total - row.width) / std::max(spare, 1.0F) : 0;
    total = std::min(total, row.width);
    Rect strip = align == Align::Right ? row.takeRight(total, gap) : row.takeLeft(total, gap);
    for (const Button& spec : buttons)
        button(ui, strip.takeLeft(widthOf(ui.canvas(), spec) - squeeze * spareIn(ui.canvas(), spec), gap),
               spec);
}

void buttonStrip(Ui& ui, Rect row, std::span<const Button> buttons) {
    constexpr float gap = 5;
    float spare = row.width + gap;
    float most = 0;
    for (const Button& spec : buttons) {
        spare -= widthOf(ui.canvas(), spec) + gap;
        most += spareIn(ui.canvas(), spec);
    }
    for (const Button& spec : buttons) {
        const float share = spare < 0 ? spareIn(ui.canvas(), spec) / std::max(most, 1.0F)
                                      : 1 / static_cast<float>(buttons.size());
        const Rect place = row.takeLeft(widthOf(ui.canvas(), spec) + spare * share, gap);
        if (!spec.id.empty()) button(ui, place, spec);
    }
}

void buttonGrid(Ui& ui, Rect area, std::span<const Button> buttons, int columns) {
    const auto count = static_cast<int>(buttons.size());
    const int rows = (count + columns - 1) / columns;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        button(
            ui,
            area.cell(row, 1, rows, 5).cell(index % columns, std::min(columns, count - row * columns), 1, 5),
            buttons[index]);
    }
}

void statusLine(Canvas& canvas, Rect row, std::string_view text, Ink ink) {
    canvas.centredParagraph(text, row,
                            {.size = canvas.metrics().level.statusText, .ink = ink, .isNews = true});
}

void buttonColumn(Ui& ui, Rect& column, std::span<const Button> buttons, float height) {
    for (const Button& spec : buttons) button(ui, column.takeTop(height, 8), spec);
}

void chooser(Ui& ui, Rect rect, Caption caption, std::string_view value, std::function<void(int)> step) {
    const std::string name = caption.hidesLabel ? std::exchange(caption.label, {}) : caption.label;
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().control;
    Rect inside = rect.inset(paddingOf(canvas), 0);
    inside.width += paddingOf(canvas) - 6;
    Rect dial = caption.label.empty()
                    ? rect.inset(4, 0)
                    : inside.takeRight(std::min(
                          inside.width - canvas.widthOf(caption.label, {}) / canvas.metrics().enlargement - 4,
                          rect.width > 260 / canvas.metrics().enlargement ? sizes.dial : 150.0F));
    const Rect less = dial.takeLeft(sizes.dialArrow);
    const Rect more = dial.takeRight(sizes.dialArrow);

    const std::vector<Offer> offers{{Command::Left, [step] { step(-1); }},
                                    {Command::Right, [step] { step(1); }}};
    const auto onPointer = [step, less](const Pointer& pointer) {
        if (pointer.kind == Pointer::Kind::Down) step(less.inset(-12, -4).contains(pointer.at) ? -1 : 1);
        return false;
    };
    const Ui::State state = ui.add({.id = caption.id,
                                    .rect = rect,
                                    .activate = [step = std::move(step)] { step(1); },
                                    .offers = offers,
                                    .onPointer = onPointer,
                                    .tooltip = caption.tooltip,
                                    .onlyPresses = true,
                                    .purport = Purport::Chooser,
                                    .label = name,
                                    .value = std::string(value)});
    surface(canvas, rect, state, canvas[Ink::Raised]);
    canvas.text(caption.label, inside, {});
    canvas.sprite("chevron", less.centre(), 22, canvas[Ink::Muted], 180);
    canvas.sprite("chevron", more.centre(), 22, canvas[Ink::Muted]);
    canvas.text(value, dial, {.face = Face::Bold, .align = Align::Centre});
}

void toggle(Ui& ui, Rect rect, const Caption& caption, bool on, std::function<void(bool)> set) {
    Canvas& canvas = ui.canvas();
    const Ui::State state = ui.add({.id = caption.id,
                                    .rect = rect,
                                    .activate = [set = std::move(set), on] { set(!on); },
                                    .tooltip = caption.tooltip,
                                    .purport = Purport::Switch,
                                    .isOn = on});
    surface(canvas, rect, state, canvas[Ink::Raised]);
    Rect inside = rect.inset(paddingOf(canvas), 0);
    const Rect track = inside.takeRight(34).middle(34, 18);
    canvas.text(caption.label, inside, {});
    canvas.rounded(track, 9, canvas[on ? Ink::Player : Ink::Page]);
    if (!on) canvas.outline(track, 9, 1, canvas[Ink::Muted]);
    canvas.rounded(Rect::around({on ? track.right() - 9 : track.x + 9, track.centre().y}, 12, 12), 6,
                   canvas[on ? Ink::OnAccent : Ink::Muted]);
}

std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (index + count + step) % count;
}

void counter(Canvas& canvas, Rect rect, std::string_view label, std::string_view value, Ink ink) {
    canvas.describe(fmt::format("{}: {}", label, value), {rect.x, rect.y, rect.width, 50});
    canvas.text(label, rect.takeTop(18), {.size = 13, .ink = Ink::Muted});
    TextStyle style{.size = 27, .ink = ink, .face = Face::Bold};
    // A number is never cut short, so a long one is set smaller.
    while (style.size > 12 / canvas.metrics().enlargement && canvas.widthOf(value, style) > rect.width - 8)
        style.size -= 3;
    canvas.text(value, rect.takeTop(32), style);
}

}  // namespace clew
