#include "ui/screens/editor/palette.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// In the order of `Tool`.
constexpr std::array toolCommands{Command::PencilTool, Command::LineTool, Command::RectangleTool,
                                  Command::FillTool, Command::SelectTool};

struct TileGroup {
    std::string_view heading;
    /// A space leaves a gap.
    std::string_view symbols;
};

constexpr std::array tileGroups{TileGroup{"Tiles and arrows", "#.SE~M^>v<"},
                                TileGroup{"Keys and doors", "abcd ABCD"},
                                TileGroup{"Portals, in pairs", "123456789"}};

Command commandFor(Tile tile) {
    switch (tile) {
        case Tile::Wall: return Command::WallTile;
        case Tile::Floor: return Command::FloorTile;
        case Tile::Start: return Command::StartTile;
        case Tile::Exit: return Command::ExitTile;
        case Tile::Ice: return Command::IceTile;
        case Tile::Minotaur: return Command::MinotaurTile;
    }
    if (arrowOf(tile)) return Command::ArrowTile;
    return isKey(tile) ? Command::KeyTile : isDoor(tile) ? Command::DoorTile : Command::PortalTile;
}

/// The arrows share a command, which turns the one that is chosen.
Tile nextArrow(Tile chosen) {
    constexpr std::string_view clockwise = "^>v<^";
    return *tileOf(clockwise[arrowOf(chosen) ? clockwise.find(symbolOf(chosen)) + 1 : 0]);
}

void tileButton(Ui& ui, Rect rect, Workbench& bench, Tile tile) {
    Canvas& canvas = ui.canvas();
    const Command command = commandFor(tile);
    const int nth = command > Command::ArrowTile ? kindOf(tile) : 0;
    ui.offer(
        command, [&bench, tile] { bench.choose(arrowOf(tile) ? nextArrow(bench.tile()) : tile); }, nth);
    const Ui::State state =
        ui.add({.id = fmt::format("tile-{}", symbolOf(tile)),
                .rect = rect,
                .activate = [&bench, tile] { bench.choose(tile); },
                .tooltip = fmt::format("{} ({})", nameOf(tile), ui.keys().keyNameOf(command, nth)),
                .isOn = bench.tile() == tile});
    const bool isChosen = bench.tile() == tile;
    surface(canvas, rect, state, canvas[isChosen ? Ink::Player : Ink::Raised]);
    const float side = std::min(rect.width, rect.height) - 6;
    canvas.tile({.tile = tile}, rect.middle(side, side));
}

/// The tools, in their order, and then the turns.
std::vector<Button> toolButtons(Ui& ui, Workbench& bench) {
    std::vector<Button> buttons;
    for (const Command command : toolCommands) {
        const auto tool = static_cast<Tool>(buttons.size());
        Button& spec = buttons.emplace_back(toolButton(ui, command, [&bench, tool] { bench.choose(tool); }));
        spec.icon = spec.id;
        spec.selected = bench.tool() == tool;
    }
    const auto turning = [&bench](Turn turn) { return [&bench, turn] { bench.turn(turn); }; };
    const Symmetry symmetry = bench.symmetry();
    const auto next = static_cast<Symmetry>(cycled(static_cast<std::size_t>(symmetry), 1, 4));
    Button mirror = toolButton(
        ui, Command::Mirror, [&bench, next] { bench.choose(next); },
        symmetry == Symmetry::Both ? "mirrors" : "mirror", symmetry == Symmetry::TopBottom ? 90 : 0);
    mirror.selected = symmetry != Symmetry::None;
    buttons.insert(buttons.end(),
                   {toolButton(ui, Command::FlipAcross, turning(Turn::LeftRight), "flip"),
                    toolButton(ui, Command::FlipDown, turning(Turn::TopBottom), "flip", 90),
                    toolButton(ui, Command::Rotate, turning(Turn::Clockwise), "rotate"), mirror});
    return buttons;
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

    const Rect tools = section("Tools", 2);
    for (int place = 0; const Button& spec : toolButtons(ui, bench))
        button(ui, tools.cell(place++, columns, 2, gap), spec);
    for (const auto& [heading, symbols] : tileGroups) {
        const int rows = (static_cast<int>(symbols.size()) + columns - 1) / columns;
        const Rect grid = section(heading, rows);
        for (int i = 0; i < std::ssize(symbols); ++i) {
            if (const auto tile = tileOf(symbols[i]))
                tileButton(ui, grid.cell(i, columns, rows, gap), bench, *tile);
        }
    }
}

void composeTouchPalette(Ui& ui, Rect rect, Workbench& bench) {
    constexpr float gap = 4;
    const auto columns = static_cast<int>((rect.width + gap) / (ui.canvas().control() + gap));
    rect.height = ui.canvas().control();
    int place = 0;
    const auto next = [&] { return rect.cell(place++, std::max(columns, 1), 1, gap); };
    const auto endRow = [&] { place += columns > 0 ? (columns - place % columns) % columns : 0; };
    for (const Button& spec : toolButtons(ui, bench)) button(ui, next(), spec);
    for (const TileGroup& group : tileGroups) {
        endRow();
        for (const char symbol : group.symbols) {
            if (const auto tile = tileOf(symbol)) tileButton(ui, next(), bench, *tile);
        }
    }
}

void composeQuickPalette(Ui& ui, Rect rect, int columns, Workbench& bench, Callback openAll) {
    std::array tiles{Tile::Wall, Tile::Floor, Tile::Start, Tile::Exit, Tile::Ice};
    if (std::ranges::count(tiles, bench.tile()) == 0) tiles.back() = bench.tile();
    const auto cell = [&](int place) { return rect.cell(place, columns, 6 / columns, 5); };
    for (int place = 0; const Tile tile : tiles) tileButton(ui, cell(place++), bench, tile);
    const CommandInfo& tool = infoOf(toolCommands[static_cast<std::size_t>(bench.tool())]);
    button(ui, cell(5),
           {.id = "tools", .label = "Tools", .action = std::move(openAll), .icon = std::string(tool.name)});
}

std::string nameOf(Tile tile) {
    const auto arrow = arrowOf(tile);
    const std::string which = arrow ? std::string(nameOf(*arrow)) : std::string(1, symbolOf(tile));
    return fmt::format(fmt::runtime(infoOf(commandFor(tile)).label), which);
}

}  // namespace clew
