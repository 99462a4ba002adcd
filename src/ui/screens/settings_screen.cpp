#include "ui/screens/settings_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/platform/bindings.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {

template <class Value>
void SettingsScreen::set(Value Settings::*field, Value value) {
    Settings settings = shell().settings();
    settings.*field = std::move(value);
    shell().saves().keep(settings);
}

void SettingsScreen::compose(Ui& ui) {
    Rect inside = popupFrame(ui.canvas(), title(), 860, 366);
    Rect row = inside.takeBottom(38, 20);
    composeOptions(ui, inside.takeLeft(370, 36));
    composeKeys(ui, inside);
    buttonRow(ui, row, std::array{Button{"Close", [this] { goBack(); }, Button::Kind::Primary}},
              Align::Right);
}

void SettingsScreen::composeOptions(Ui& ui, Rect column) {
    const Settings& settings = shell().settings();
    int line = 0;
    const auto next = [&] { return column.cell(line++, 1, 6, 9); };

    chooser(ui, next(), "Theme", displayName(settings.theme), [this, &settings](int step) {
        const auto index = std::ranges::find(themeNames, settings.theme) - themeNames.begin();
        set(&Settings::theme, std::string(themeNames[cycled(index, step, themeNames.size())]));
    });
    chooser(ui, next(), "Interface scale", fmt::format("{}%", settings.scale), [this, &settings](int step) {
        const auto index =
            std::ranges::lower_bound(interfaceScales, settings.scale) - interfaceScales.begin();
        set(&Settings::scale,
            interfaceScales[std::clamp<std::ptrdiff_t>(index + step, 0, interfaceScales.size() - 1)]);
    });
    chooser(ui, next(), "Volume", settings.volume == 0 ? "Off" : fmt::format("{}%", settings.volume),
            [this, &settings](int step) {
                set(&Settings::volume, std::clamp(settings.volume + 10 * step, 0, 100));
                shell().play(Sound::Key);
            });
    const auto flag = [&](const std::string& label, bool Settings::*field) {
        toggle(ui, next(), label, settings.*field, [this, field](bool on) { set(field, on); });
    };
    flag("Show the solver as a rival", &Settings::rival);
    flag("Reduced motion", &Settings::reducedMotion);
    flag("Full screen", &Settings::fullScreen);
}

void SettingsScreen::composeKeys(Ui& ui, Rect column) {
    const KeyNames& keys = shell().settings().keys;
    const auto count = static_cast<int>(controls.size());
    for (int i = 0; i < count; ++i) {
        const auto control = static_cast<Control>(i);
        const Rect cell = column.cell(i % 5 * 2 + i / 5, 2, 6, 9);
        button(ui, cell,
               {.label = std::string(controls[i].label),
                .action = [this, control] { listening_ = control; },
                .detail = listening_ == control ? "Press a key" : labelOf(control, keys, false),
                .selected = listening_ == control});
    }
    button(ui, column.cell(count, 2, 6, 9), {"Reset keys", [this] { set(&Settings::keys, defaultKeys()); }});
    ui.canvas().text("The arrows always walk.", column.cell(count + 1, 2, 6, 9),
                     {.ink = Ink::Muted, .align = Align::Centre});
}

bool SettingsScreen::onPress(const Press& press) {
    if (!listening_) return false;
    if (press.repeat) return true;
    if (isBindable(press)) {
        KeyNames keys = shell().settings().keys;
        bind(*listening_, press, keys);
        set(&Settings::keys, keys);
    } else if (!press.goesBack()) {
        shell().toast("That key keeps its own meaning.");
    }
    listening_.reset();
    return true;
}

}  // namespace clew
