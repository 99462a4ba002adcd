#pragma once

#include <cstdint>
#include <string>

namespace clew {

/// Where a key is on the keyboard, by its USB usage number.
enum class KeyPlace : std::uint16_t { Nowhere = 0 };

/// What a key means: the character that it types without Shift, or one of these. On a layout without Latin
/// letters, a key that types means what it would on a US keyboard.
enum class Key : char32_t {
    Unknown = 0,
    Backspace = '\b',
    Tab = '\t',
    Enter = '\r',
    Escape = 0x1b,
    Space = ' ',
    Delete = 0x7f,
    /// The rest are this plus their usual place.
    Silent = 1U << 30U,
    F5 = Silent + 62,
    F11 = Silent + 68,
    Home = Silent + 74,
    PageUp = Silent + 75,
    End = Silent + 77,
    PageDown = Silent + 78,
    Right = Silent + 79,
    Left = Silent + 80,
    Down = Silent + 81,
    Up = Silent + 82,
    KeypadEnter = Silent + 88,
    Ctrl = Silent + 224,
    Shift = Silent + 225,
    LastModifier = Silent + 231,
};

constexpr bool isCharacter(Key key) {
    return key >= Key::Space && key != Key::Delete && key < Key::Silent;
}

// By the layout that is in use now.
Key keyAt(KeyPlace place);
KeyPlace placeOf(Key key);

// The names that settings keep. A place is named for what a US keyboard has there.
std::string nameOf(Key key);
std::string nameOf(KeyPlace place);
Key keyNamed(const std::string& name);
KeyPlace placeNamed(const std::string& name);

}  // namespace clew
