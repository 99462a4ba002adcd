#include "ui/screens/menus/settings_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/screens/transfer/progress_file.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

template <class Value>
void SettingsScreen::set(Value Settings::*field, Value value) {
    Settings settings = context().settings();
    settings.*field = std::move(value);
    context().saves.keep(settings);
}

void SettingsScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().settings;
    Rect inside = popupFrame(canvas, title(), sizes.width, sizes.height);
    Rect row = inside.takeBottom(canvas.control(), sizes.gap);
    Rect transfers = canvas.metrics().packsButtons ? inside.takeBottom(canvas.control(), 9) : row;
    composeOptions(ui, !canvas.metrics().namesKeys ? inside : inside.takeLeft(370, 36));
    if (canvas.metrics().namesKeys) composeKeys(ui, inside);
    buttonRow(ui, transfers,
              std::array{Button{"export", "Export progress", [this] { exportProgress(context()); }},
                         Button{"import", "Import progress", [this] { askForProgress(context()); }}},
              Align::Left);
    closingButtons(ui, row, *this);
}

void SettingsScreen::composeOptions(Ui& ui, Rect column) {
    const Settings& settings = context().settings();
    int line = 0;
    const auto next = [&] { return column.cell(line++, 1, 6, 9); };

    chooser(ui, next(), {"theme", "Theme"}, displayName(settings.theme), [this, &settings](int step) {
        // The system's comes between the last and the first.
        const auto index = std::ranges::find(themeNames, settings.theme) - themeNames.begin();
        const std::size_t chosen = cycled(index, step, themeNames.size() + 1);
        set(&Settings::theme, std::string(chosen < themeNames.size() ? themeNames[chosen] : systemTheme));
    });
    chooser(ui, next(), {"scale", "Interface scale"}, fmt::format("{}%", settings.scale),
            [this, &settings](int step) {
                const auto index =
                    std::ranges::lower_bound(interfaceScales, settings.scale) - interfaceScales.begin();
                set(&Settings::scale,
                    interfaceScales[std::clamp<std::ptrdiff_t>(index + step, 0, interfaceScales.size() - 1)]);
            });
    chooser(ui, next(), {"volume", "Volume"},
            settings.volume == 0 ? "Off" : fmt::format("{}%", settings.volume), [this, &settings](int step) {
                set(&Settings::volume, std::clamp(settings.volume + 10 * step, 0, 100));
                context().play(Sound::Key);
            });
    toggle(ui, next(), {"rival", "Show the solver as a rival"}, settings.rival,
           [this](bool on) { set(&Settings::rival, on); });
    toggle(ui, next(), {"reduced-motion", "Reduced motion"}, context().schedule.reducesMotion(),
           [this](bool on) {
               // Whoever agrees with their system goes back to following it.
               set(&Settings::reducedMotion, on == context().machine.window.preferences().lessMotion
                                                 ? std::nullopt
                                                 : std::optional(on));
           });
    toggle(ui, next(), {"full-screen", "Full screen"}, context().machine.window.isFullScreen(),
           [this](bool on) { context().setFullScreen(on); });
}

void SettingsScreen::composeKeys(Ui& ui, Rect column) {
    int count = 0;
    for (const CommandInfo& info : allCommands()) {
        if (info.bound.empty()) continue;
        const Command command = info.command;
        button(ui, column.cell(count % 6 * 2 + count / 6, 2, 6, 9),
               {.id = std::string(info.name),
                .label = std::string(info.label),
                .action = [this, command] { listening_ = command; },
                .detail = listening_ == command ? "Press a key" : ui.keys().keyNameOf(command),
                .selected = listening_ == command});
        ++count;
    }
    if (listening_) ui.capture([this, &ui](const Press& press) { bind(ui.keys(), press); });
    button(ui, column.cell(count, 2, 6, 9),
           {"reset-keys", "Reset keys", [this] { set(&Settings::keys, KeyNames()); }});
    ui.canvas().text("The arrows always walk.", Rect{column.x, column.bottom() + 20, column.width / 2, 38},
                     {.ink = Ink::Muted, .align = Align::Centre});
}

void SettingsScreen::bind(const Keymap& keys, const Press& press) {
    if (press.repeat) return;
    if (keys.isBindable(press)) {
        set(&Settings::keys, keys.rebound(*listening_, press));
    } else if (keys.fit(Command::Back, press) == Keymap::Fit::None) {
        context().toast("That key keeps its own meaning.");
    }
    listening_.reset();
}

}  // namespace clew
