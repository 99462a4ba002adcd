#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "platform/keyboard.hpp"

namespace clew {

struct Point {
    float x = 0;
    float y = 0;
};

/// The last four are in the order of `Direction`.
enum class PadButton : std::uint8_t {
    Unknown,
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Up,
    Down,
    Left,
    Right
};

/// The modifier keys that are down.
struct Modifiers {
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
};

/// A key or a controller's button going down.
struct Press {
    Key key = Key::Unknown;
    KeyPlace place = KeyPlace::Nowhere;
    /// The ASCII character that the key types with Shift and AltGr as they are; 0 if none.
    char symbol = 0;
    PadButton button = PadButton::Unknown;
    // The game fills these two in.
    Modifiers held;
    bool repeat = false;
};

struct Release {
    KeyPlace place = KeyPlace::Nowhere;
    PadButton button = PadButton::Unknown;
};

/// The left stick, from -1 to 1 each way.
struct Stick {
    Point at;
};

struct Pointer {
    enum class Kind { Down, Move, Up, Wheel };
    enum class Button { None, Left, Middle, Right };

    Kind kind;
    /// In pixels from the machine, and in layout units for a widget.
    Point at;
    /// The button that is down.
    Button button = Button::None;
    /// Notches, away from the user.
    int wheel = 0;
    /// One finger is the left button. Two are the middle one, and the wheel as they spread.
    bool isTouch = false;
};

struct Typed {
    std::string text;
};

struct Dropped {
    std::filesystem::path path;
    /// A page is handed a file's bytes, and only its name.
    std::optional<std::string> bytes;
};

/// The page's address has led here.
struct Visited {
    std::string address;
};

/// Back, Forward or a reload has led to a trail that the page was once shown.
struct Travelled {
    std::vector<std::string> trail;
};

/// A screen reader has moved to something that the page mirrors, or has pressed it.
struct Chosen {
    std::string id;
    bool isPressed = false;
};

enum class Signal {
    CloseAsked,
    /// The system ends the game, with no time for questions.
    Terminate,
    /// The window must be drawn again, perhaps at another size or with other names for its keys.
    Stale,
    TexturesLost,
    /// No release will come for what is down.
    InputLost,
    FocusGained,
    /// Another copy of the game has saved something. Only a page is told.
    SavesChanged,
    /// A page has the clipboard's text ready.
    Pasted,
    /// The game is out of sight, and may be ended without another word.
    Hidden
};

using Event = std::variant<Press, Release, Modifiers, Stick, Pointer, Typed, Dropped, Visited, Travelled,
                           Chosen, Signal>;

}  // namespace clew
