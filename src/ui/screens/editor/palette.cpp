#include "ui/screens/editor/palette.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

struct ToolInfo {
    Tool tool;
    std::string_view name;
    SDL_Keycode key;
};

constexpr std::array toolInfos{ToolInfo{Tool::Pencil, "Pencil", SDLK_p}, ToolInfo{Tool::Line, "Line", SDLK_l},
                               ToolInfo{Tool::Rectangle, "Rectangle", SDLK_r},
                               ToolInfo{Tool::Fill, "Fill", SDLK_g},
                               ToolInfo{Tool::Select, "Select", SDLK_m}};

struct TileGroup {
    std::string_view heading;
    /// A space leaves a gap.
    std::string_view symbols;
};

constexpr std::array tileGroups{TileGroup{"Tiles", "#.SE~"}, TileGroup{"Keys and doors", "abcd ABCD"},
                                TileGroup{"Arrows", "^>v<"}, TileGroup{"Portals, in pairs", "123456789"}};

/// The key that chooses a tile. A door's needs Shift, and the arrows share one.
SDL_Keycode shortcutOf(Tile tile) {
    if (tile == Tile::Wall) return SDLK_w;
    if (tile == Tile::Floor) return SDLK_f;
    if (tile == Tile::Ice) return SDLK_i;
    if (arrowOf(tile)) return SDLK_v;
    return lowerCase(std::string(1, symbolOf(tile)))[0];
}

void tileButton(Ui& ui, Rect rect, Workbench& bench, Tile tile) {
    Canvas& canvas = ui.canvas();
    const std::string tooltip = fmt::format("{} ({}{})", nameOf(tile), isDoor(tile) ? "Shift+" : "",
                                            SDL_GetKeyName(shortcutOf(tile)));
    const Ui::State state = ui.add({.id = nameOf(tile),
                                    .rect = rect,
                                    .activate = [&bench, tile] { bench.choose(tile); },
                                    .tooltip = tooltip});
    const bool isChosen = bench.tile() == tile;
    surface(canvas, rect, state, canvas[isChosen ? Ink::Player : Ink::Raised]);
    const auto sideways = static_cast<std::uint8_t>(bitOf(Direction::Left) | bitOf(Direction::Right));
    canvas.tile({.tile = tile, .joins = tile == Tile::Wall ? sideways : std::uint8_t{0}}, rect.inset(3));
}

}  // namespace

void composePalette(Ui& ui, Rect rect, Workbench& bench) {
    constexpr int columns = 5;
    constexpr float gap = 4;
    const float side = (rect.width + gap) / columns - gap;
    const auto section = [&](std::string_view heading, int rows) {
        ui.canvas().text(heading, rect.takeTop(20, 2), {.size = 12, .ink = Ink::Muted});
        return rect.takeTop(static_cast<float>(rows) * (side + gap) - gap, 8);
    };

    const Rect tools = section("Tools", 1);
    for (int i = 0; i < std::ssize(toolInfos); ++i) {
        const ToolInfo info = toolInfos[i];
        button(ui, tools.cell(i, columns, 1, gap),
               {.label = std::string(info.name),
                .action = [&bench, info] { bench.choose(info.tool); },
                .icon = lowerCase(info.name),
                .selected = bench.tool() == info.tool,
                .tooltip = fmt::format("{} ({})", info.name, SDL_GetKeyName(info.key))});
    }
    for (const auto& [heading, symbols] : tileGroups) {
        const int rows = (static_cast<int>(symbols.size()) + columns - 1) / columns;
        const Rect grid = section(heading, rows);
        for (int i = 0; i < std::ssize(symbols); ++i) {
            if (const auto tile = tileOf(symbols[i]))
                tileButton(ui, grid.cell(i, columns, rows, gap), bench, *tile);
        }
    }
}

bool chooseByKey(Workbench& bench, const Press& press) {
    for (const ToolInfo& info : toolInfos) {
        if (!press.is(info.key)) continue;
        bench.choose(info.tool);
        return true;
    }
    if (const auto arrow = arrowOf(bench.tile()); arrow && press.is(SDLK_v)) {
        constexpr std::string_view clockwise = "^>v<^";
        bench.choose(*tileOf(clockwise[clockwise.find(symbolOf(bench.tile())) + 1]));
        return true;
    }
    for (const char symbol : tileSymbols) {
        const Tile tile = *tileOf(symbol);
        if (!press.is(shortcutOf(tile)) || ((isKey(tile) || isDoor(tile)) && isDoor(tile) != press.shift))
            continue;
        bench.choose(tile);
        return true;
    }
    return false;
}

std::string nameOf(Tile tile) {
    if (const auto arrow = arrowOf(tile)) return fmt::format("Arrow {}", nameOf(*arrow));
    switch (tile) {
        case Tile::Wall: return "Wall";
        case Tile::Floor: return "Floor";
        case Tile::Start: return "Start";
        case Tile::Exit: return "Exit";
        case Tile::Ice: return "Ice";
    }
    return fmt::format("{} {}", isKey(tile) ? "Key" : isDoor(tile) ? "Door" : "Portal", symbolOf(tile));
}

}  // namespace clew
