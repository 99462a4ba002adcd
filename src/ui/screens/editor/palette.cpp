#include "ui/screens/editor/palette.hpp"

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
                .tooltip = fmt::format("{} ({})", nameOf(tile), ui.keys().keyNameOf(command, nth))});
    const bool isChosen = bench.tile() == tile;
    surface(canvas, rect, state, canvas[isChosen ? Ink::Player : Ink::Raised]);
    canvas.tile({.tile = tile}, rect.inset(3));
}

std::vector<Button> turnButtons(Ui& ui, Workbench& bench) {
    const auto turning = [&bench](Turn turn) { return [&bench, turn] { bench.turn(turn); }; };
    const Symmetry symmetry = bench.symmetry();
    const auto next = static_cast<Symmetry>(cycled(static_cast<std::size_t>(symmetry), 1, 4));
    Button mirror = toolButton(
        ui, Command::Mirror, [&bench, next] { bench.choose(next); },
        symmetry == Symmetry::Both ? "mirrors" : "mirror", symmetry == Symmetry::TopBottom ? 90 : 0);
    mirror.selected = symmetry != Symmetry::None;
    return {toolButton(ui, Command::FlipAcross, turning(Turn::LeftRight), "flip"),
            toolButton(ui, Command::FlipDown, turning(Turn::TopBottom), "flip", 90),
            toolButton(ui, Command::Rotate, turning(Turn::Clockwise), "rotate"), mirror};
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
    int place = 0;
    for (const Command command : toolCommands) {
        const auto tool = static_cast<Tool>(place);
        Button spec = toolButton(ui, command, [&bench, tool] { bench.choose(tool); });
        spec.icon = spec.id;
        spec.selected = bench.tool() == tool;
        button(ui, tools.cell(place++, columns, 2, gap), spec);
    }
    for (const Button& spec : turnButtons(ui, bench)) button(ui, tools.cell(place++, columns, 2, gap), spec);
    for (const auto& [heading, symbols] : tileGroups) {
        const int rows = (static_cast<int>(symbols.size()) + columns - 1) / columns;
        const Rect grid = section(heading, rows);
        for (int i = 0; i < std::ssize(symbols); ++i) {
            if (const auto tile = tileOf(symbols[i]))
                tileButton(ui, grid.cell(i, columns, rows, gap), bench, *tile);
        }
    }
}

std::string nameOf(Tile tile) {
    const auto arrow = arrowOf(tile);
    const std::string which = arrow ? std::string(nameOf(*arrow)) : std::string(1, symbolOf(tile));
    return fmt::format(fmt::runtime(infoOf(commandFor(tile)).label), which);
}

}  // namespace clew
