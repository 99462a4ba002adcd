#include "ui/input/commands.hpp"

#include <algorithm>

namespace clew {
namespace {

using Pad = PadButton;
constexpr Modifiers withCtrl{.ctrl = true};
constexpr Modifiers withShift{.shift = true};
constexpr Modifiers withBoth{.shift = true, .ctrl = true};
constexpr unsigned repeats = CommandInfo::Repeats;
constexpr unsigned dispensable = CommandInfo::Dispensable;
constexpr unsigned moves = CommandInfo::Repeats | CommandInfo::AnyModifiers;
constexpr unsigned walks = CommandInfo::Repeats | CommandInfo::BoundByPlace;

// clang-format off
constexpr auto commandTable = std::to_array<CommandInfo>({
    // Command, name, label, keys, buttons, traits, and the key that users can change.
    {Command::FullScreen, "full-screen", "Full screen", {Key::F11, {Key::Enter, {.alt = true}}}},
    {Command::Quit, "quit", "Quit", {{{'q', withCtrl}}}},
    {Command::Back, "back", "Back", {Key::Escape}, {Pad::B, Pad::Start}},
    {.command = Command::Paste, .name = "paste", .label = "Paste", .keys = {{{'v', withCtrl}}}},
    {.command = Command::Share, .name = "share", .label = "Share", .keys = {{{'c', withBoth}}},
     .tip = "Copy this level, to send it to someone"},
    {Command::Accept, "", "", {Key::Enter, Key::KeypadEnter, Key::Space}, {Pad::A}},
    {Command::Next, "", "", {Key::Tab}, {Pad::RightShoulder}, repeats},
    {Command::Previous, "", "", {{{Key::Tab, withShift}}}, {Pad::LeftShoulder}, repeats},
    {Command::Up, "", "", {Key::Up}, {Pad::Up}, moves},
    {Command::Down, "", "", {Key::Down}, {Pad::Down}, moves},
    {Command::Left, "", "", {Key::Left}, {Pad::Left}, moves},
    {Command::Right, "", "", {Key::Right}, {Pad::Right}, moves},
    {Command::PageUp, "", "", {Key::PageUp}, {}, moves},
    {Command::PageDown, "", "", {Key::PageDown}, {}, moves},

    {Command::CaretLeft, "", "", {Key::Left}, {}, repeats},
    {Command::CaretRight, "", "", {Key::Right}, {}, repeats},
    {Command::CaretFirst, "", "", {Key::Home}},
    {Command::CaretLast, "", "", {Key::End}},
    {Command::DeleteBefore, "", "", {Key::Backspace}, {}, repeats},
    {Command::DeleteAfter, "", "", {Key::Delete}, {}, repeats},

    {Command::WalkUp, "up", "Walk up", {Key::Up}, {Pad::Up}, walks, "W"},
    {Command::WalkDown, "down", "Walk down", {Key::Down}, {Pad::Down}, walks, "S"},
    {Command::WalkLeft, "left", "Walk left", {Key::Left}, {Pad::Left}, walks, "A"},
    {Command::WalkRight, "right", "Walk right", {Key::Right}, {Pad::Right}, walks, "D"},
    {.command = Command::TakeBack, .name = "undo", .label = "Undo", .buttons = {Pad::LeftTrigger}, .traits = repeats,
     .bound = "Z", .tip = "Takes the last step, hint or nudge out of your run, for free", .bar = {PlayBar | BuildBar, 3},
     .topic = HelpTopic::WindingBack, .help = {"{} undoes a step, hint or nudge. In the dark it winds back, for a step."}},
    // The same command, so that it has two keys that users can change.
    {Command::TakeBackAlso, "wind_back", "Undo, too", {}, {Pad::B}, repeats, "Backspace"},
    {.command = Command::Hint, .name = "hint", .label = "Hint", .buttons = {Pad::Y}, .bound = "H",
     .tip = "The solver's way out, for 2 steps a dead-end tile", .bar = {PlayBar | BuildBar, 6},
     .topic = HelpTopic::Hints, .help = {"{} shows the solver's way, for 2 a dead-end tile."}},
    {.command = Command::Nudge, .name = "nudge", .label = "Nudge", .buttons = {Pad::X}, .bound = "N",
     .tip = "The best way as far as the next choice", .bar = {PlayBar | BuildBar, 5},
     .topic = HelpTopic::Hints, .help = {"{} shows the best way to the next choice, for 3."}},
    {.command = Command::Restart, .name = "restart", .label = "Restart", .buttons = {Pad::Back}, .traits = dispensable,
     .bound = "R", .bar = {PlayBar | BuildBar, 7}},
    {.command = Command::Lab, .name = "lab", .label = "Solver lab", .bound = "L"},
    {.command = Command::Edit, .name = "edit", .label = "Edit level", .bound = "E"},
    {.command = Command::Walk, .label = "Walk", .traits = dispensable, .caption = {"Arrows", "Pad"}, .bar = {PlayBar | BuildBar, 1},
     .topic = HelpTopic::Walking, .help = {"Use the arrows, or click along a passage.", "Use the pad or the stick."}},
    {.command = Command::Run, .label = "Run", .keys = {Key::Shift}, .buttons = {Pad::A}, .traits = dispensable,
     .caption = {"Shift", "Hold A"}, .bar = {PlayBar, 2}, .topic = HelpTopic::Walking,
     .help = {"Shift runs to the next fork.", "Hold A to run to the next fork."}},
    {.command = Command::Foresee, .name = "foresee", .label = "Show his steps", .keys = {Key::Space, 'v'},
     .buttons = {Pad::RightTrigger}, .tip = "Where each of your moves would take the Minotaur", .bar = {PlayBar, 2},
     .topic = HelpTopic::Minotaur, .help = {"{} shows where each of your moves would take him."}},
    {Command::LookAround, "look", "Look around", {'x'}},
    {Command::SayAgain, "say-again", "Say it again", {'q'}},
    {Command::BringBack, "bring-back", "Bring the last run back", {{{'z', withCtrl}}}},
    {Command::Reread, "reread", "Read it differently", {'i'}},
    {.command = Command::Menu, .name = "menu", .label = "Menu", .keys = {Key::Escape}, .buttons = {Pad::Start},
     .bar = {PlayBar | BuildBar, 8}},

    {.command = Command::PlaceWall, .name = "place", .label = "Wall", .keys = {Key::Space, 'b'}, .buttons = {Pad::A},
     .bar = {BuildBar, 2}, .topic = HelpTopic::Building,
     .help = {"A click or {} places a wall, or lifts it.", "{} places a wall, or lifts it."}},
    {Command::LiftWall, "", "", {Key::Delete, Key::Backspace}, {Pad::B}},
    {.command = Command::Go, .name = "go", .label = "Go", .keys = {Key::Enter, 'g', Key::KeypadEnter},
     .buttons = {Pad::RightTrigger}, .topic = HelpTopic::Building, .help = {"{} lets the solver run."}},

    {Command::PreviousSlip, "previous-slip", "Previous slip", {'p'}, {Pad::LeftShoulder}, repeats},
    {Command::NextSlip, "next-slip", "Next slip", {'n'}, {Pad::RightShoulder}, repeats},

    {.command = Command::Zoom, .label = "Zoom", .traits = dispensable, .caption = {"Wheel"}, .bar = {DrawBar, 6},
     .topic = HelpTopic::Walking, .help = {"The wheel zooms.", "The shoulders zoom."}},
    {Command::ZoomIn, "", "", {'+', '='}, {}, moves},
    {Command::ZoomOut, "", "", {'-'}, {}, moves},
    {Command::ZoomReset, "", "", {'0'}, {}, moves},
    {Command::PadZoomIn, "", "", {}, {Pad::RightShoulder}, repeats},
    {Command::PadZoomOut, "", "", {}, {Pad::LeftShoulder}, repeats},
    {.command = Command::Pan, .label = "Pan", .traits = dispensable, .caption = {"Middle drag"}, .bar = {DrawBar, 7}},

    {Command::PlayOrPause, "play", "Play", {Key::Space}},
    {Command::ToStart, "to-start", "To the start", {Key::Home}},
    {Command::StepBack, "step-back", "Step back", {Key::Left}, {Pad::Left}, moves},
    {Command::Step, "step", "Step", {Key::Right}, {Pad::Right}, moves},
    {Command::ToEnd, "to-end", "To the end", {Key::End}},
    {Command::NextBacktrack, "next-backtrack", "Next backtrack", {'b'}, {}, repeats},
    {Command::ByTens, "", "", {Key::Shift}, {Pad::A}},
    {Command::Slower, "", "", {'['}},
    {Command::Faster, "", "", {']'}},
    {Command::Digits, "digits", "Classic 0 1 2 3", {'c'}},
    {Command::Chart, "chart", "All 24 orders", {'o'}},
    {Command::NextSearch, "search", "Search", {'a'}},
    {Command::Compare, "beside", "Beside it", {'v'}},

    {Command::NewLevel, "new-level", "New level", {'n'}},
    {Command::NewPack, "new-pack", "New pack", {'k'}},
    {Command::NewChapter, "new-chapter", "New chapter", {'c'}},
    {Command::Rename, "rename", "Rename", {'r'}},
    {Command::Duplicate, "duplicate", "Duplicate", {'d'}},
    {Command::Delete, "delete", "Delete", {Key::Delete}},
    {Command::Earlier, "earlier", "Earlier", {'['}, {}, repeats},
    {Command::Later, "later", "Later", {']'}, {}, repeats},
    {Command::MoveTo, "move-to", "Move to…", {'m'}},
    {Command::EditChosen, "edit", "Edit", {'e'}},
    {Command::PlayChosen, "play", "Play", {'p'}},
    {Command::SharePack, "share-pack", "Share pack", {'s'}},
    {Command::Bin, "bin", "Bin", {'b'}},

    {.command = Command::New, .name = "new", .label = "New", .keys = {'n', {'n', withCtrl}},
     .tip = "Start blank or from a generated maze"},
    {.command = Command::Open, .name = "open", .label = "Open", .keys = {{{'o', withCtrl}}}, .tip = "Open a level"},
    {Command::Save, "save", "Save", {{{'s', withCtrl}}}},
    {.command = Command::SaveAs, .name = "save-as", .label = "Save as", .keys = {{{'s', withBoth}}},
     .tip = "Save under another name"},
    {.command = Command::Export, .name = "export", .label = "Export", .keys = {{{'e', withCtrl}}},
     .tip = "Export a PNG or SVG picture"},
    {Command::Undo, "undo", "Undo", {{{'z', withCtrl}}}, {}, repeats},
    {Command::Redo, "redo", "Redo", {{{'y', withCtrl}, {'z', withBoth}}}, {}, repeats},
    {Command::Resize, "resize", "Resize", {'x', {'r', withCtrl}}},
    {.command = Command::EditorLab, .name = "lab", .label = "Solver lab", .keys = {{{'l', withShift}, {'l', withCtrl}}},
     .tip = "Watch the search step by step"},
    {.command = Command::PlayTest, .name = "play-test", .label = "Play-test", .keys = {'t', Key::F5},
     .buttons = {Pad::Y}, .bar = {EditorPadBar, 9}},
    {.command = Command::TestFromCursor, .label = "Test from here", .keys = {{{'t', withShift}}},
     .buttons = {Pad::RightTrigger}, .traits = dispensable, .bar = {DrawBar | EditorPadBar, 6}},
    {Command::SelectAll, "", "", {{{'a', withCtrl}}}},
    {.command = Command::Copy, .name = "copy", .label = "Copy", .keys = {{{'c', withCtrl}}}, .bar = {SelectBar, 2}},
    {.command = Command::Cut, .name = "cut", .label = "Cut", .keys = {{{'x', withCtrl}}}, .bar = {SelectBar, 3}},
    {Command::FlipAcross, "flip-across", "Flip left to right", {'h'}},
    {Command::FlipDown, "flip-down", "Flip top to bottom", {{{'h', withShift}}}},
    {Command::Rotate, "rotate", "Rotate clockwise", {{{'r', withShift}}}},
    {Command::Mirror, "mirror", "Draw with mirror symmetry", {'y'}},
    {Command::NextInsight, "", "", {'o'}},
    {.command = Command::Suggest, .name = "suggest", .label = "Suggest", .keys = {'u'},
     .tip = "One-tile changes that would deepen the level"},
    {.command = Command::Draw, .label = "Draw", .keys = {Key::Space, Key::Enter, Key::KeypadEnter},
     .buttons = {Pad::A}, .caption = {"Click or Space"}, .bar = {DrawBar | EditorPadBar, 1}},
    {Command::DrawOn, "", "", {Key::Shift}},
    {Command::Stride, "", "", {Key::Ctrl}},
    {.command = Command::Erase, .label = "Erase", .keys = {Key::Delete, Key::Backspace}, .buttons = {Pad::X},
     .traits = moves, .caption = {"Right click or Del"}, .bar = {DrawBar | EditorPadBar, 5}},
    {.command = Command::Select, .label = "Select", .caption = {"Drag or Space"}, .bar = {SelectBar, 1}},
    {.command = Command::EraseSelection, .label = "Erase", .traits = dispensable, .caption = {"Del"}, .bar = {SelectBar, 5}},
    {.command = Command::Deselect, .label = "Deselect", .traits = dispensable, .caption = {"Esc"}, .bar = {SelectBar, 6}},
    {.command = Command::Panels, .label = "Panels", .caption = {"Tab", "Shoulders"}, .bar = {DrawBar | EditorPadBar, 8}},

    {Command::PencilTool, "pencil", "Pencil", {'p'}},
    {Command::LineTool, "line", "Line", {'l'}},
    {Command::RectangleTool, "rectangle", "Rectangle", {'r'}},
    {Command::FillTool, "fill", "Fill", {'g'}},
    {Command::SelectTool, "select", "Select", {'m'}},
    {Command::WallTile, "", "Wall", {'w'}},
    {Command::FloorTile, "", "Floor", {'f'}},
    {Command::StartTile, "", "Start", {'s'}},
    {Command::ExitTile, "", "Exit", {'e'}},
    {Command::IceTile, "", "Ice", {'i'}},
    {Command::MinotaurTile, "", "Minotaur", {{{'m', withShift}}}},
    {Command::ArrowTile, "", "Arrow {}", {'v'}},
    // These three go on through the alphabet or the digits, a key for each kind.
    {Command::KeyTile, "", "Key {}", {'a'}},
    {Command::DoorTile, "", "Door {}", {{{'a', withShift}}}},
    {Command::PortalTile, "", "Portal {}", {'1'}},
});
// clang-format on

static_assert(std::ranges::is_sorted(commandTable, {}, &CommandInfo::command) &&
              commandTable.size() == static_cast<std::size_t>(Command::PortalTile) + 1);

}  // namespace

std::span<const CommandInfo> allCommands() {
    return commandTable;
}

}  // namespace clew
