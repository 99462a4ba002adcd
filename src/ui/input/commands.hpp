#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "maze/geometry.hpp"
#include "platform/event.hpp"

namespace clew {

// clang-format off
/// All that a key or a controller's button can do. Each run of four directions is in the order of `Direction`.
enum class Command : std::uint8_t {
    // On any screen.
    FullScreen, Quit, Back, Paste, Share, Accept, Next, Previous, Up, Down, Left, Right, PageUp, PageDown,
    // In a text field.
    CaretLeft, CaretRight, CaretFirst, CaretLast, DeleteBefore, DeleteAfter,
    // In play.
    WalkUp, WalkDown, WalkLeft, WalkRight, TakeBack, TakeBackAlso, Hint, Nudge, Restart, Lab, Edit,
    Walk, Run, Foresee, LookAround, SayAgain,
    BringBack, Reread, Menu,
    // In a building level.
    PlaceWall, LiftWall, Go,
    // After the finish.
    PreviousSlip, NextSlip,
    // On any map.
    Zoom, ZoomIn, ZoomOut, ZoomReset, PadZoomIn, PadZoomOut, Pan,
    // In the lab.
    PlayOrPause, ToStart, StepBack, Step, ToEnd, NextBacktrack, ByTens, Slower, Faster, Digits, Chart,
    NextSearch, Compare,
    // In arranging my levels.
    NewLevel, NewPack, NewChapter, Rename, Duplicate, Delete, Earlier, Later, MoveTo, EditChosen, PlayChosen,
    SharePack, Bin,
    // In the editor.
    New, Open, Save, SaveAs, Export, Undo, Redo, Resize, EditorLab, PlayTest, TestFromCursor, SelectAll, Copy, Cut,
    FlipAcross, FlipDown, Rotate, Mirror, NextInsight, Suggest,
    Draw, DrawOn, Stride, Erase, Select, EraseSelection, Deselect, Panels,
    PencilTool, LineTool, RectangleTool, FillTool, SelectTool,
    WallTile, FloorTile, StartTile, ExitTile, IceTile, MinotaurTile, ArrowTile, KeyTile, DoorTile, PortalTile
};
// clang-format on

/// One of a run of four commands.
constexpr Command towards(Command up, Direction direction) {
    return static_cast<Command>(static_cast<std::size_t>(up) + indexOf(direction));
}

/// A key with its modifiers. A digit or a sign stands for whichever keys type it.
struct Chord {
    constexpr Chord(Key bare = Key::Unknown, Modifiers with = {}) : key(bare), held(with) {}
    constexpr Chord(char character, Modifiers with = {}) : key(static_cast<Key>(character)), held(with) {}

    Key key;
    Modifiers held;
};

/// The bottom bars, as bits.
enum BarSet : unsigned {
    PlayBar = 1U << 0U,
    DrawBar = 1U << 1U,
    SelectBar = 1U << 2U,
    EditorPadBar = 1U << 3U,
    BuildBar = 1U << 4U
};

/// The topics of the help that speak of keys.
enum class HelpTopic : std::uint8_t { Nothing, Walking, WindingBack, Hints, Minotaur, Building };

struct CommandInfo {
    enum Trait : unsigned {
        Repeats = 1U << 0U,
        /// It works whatever modifiers are held, which may change how.
        AnyModifiers = 1U << 1U,
        /// Its key is bound by place, so that W A S D have the same shape on every layout.
        BoundByPlace = 1U << 2U,
        /// The bar leaves it out first when there is no room for all.
        Dispensable = 1U << 3U,
    };
    struct BarPlace {
        unsigned bars = 0;
        int slot = 0;
    };
    /// One wording for a keyboard and one, if it differs, for a controller.
    struct Wording {
        std::string_view keyboard;
        std::string_view controller;
    };

    Command command;
    /// Its widget's id, and its name in the settings file.
    std::string_view name;
    std::string_view label;
    /// The screen names the first.
    std::array<Chord, 3> keys{};
    std::array<PadButton, 2> buttons{};
    unsigned traits = 0;
    /// A further key that users can change, by the name that settings keep.
    std::string_view bound;
    /// Shown in place of the key's name.
    Wording caption;
    std::string_view tip;
    BarPlace bar;
    HelpTopic topic = HelpTopic::Nothing;
    /// A sentence, with the key's name in place of `{}`.
    Wording help;

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// In the order of `Command`.
std::span<const CommandInfo> allCommands();

inline const CommandInfo& infoOf(Command command) {
    return allCommands()[static_cast<std::size_t>(command)];
}

}  // namespace clew
