#include "platform/web/keyboard.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <utf8.h>

#include "base/text.hpp"
#include "platform/web/browser.hpp"

namespace clew {
namespace {

struct KeyInfo {
    int usage;
    std::string code;
    /// As the desktop's settings have it.
    std::string name;
    /// What it types on a US keyboard, if anything.
    char typed = 0;

    KeyPlace place() const { return static_cast<KeyPlace>(usage); }
    Key usualKey() const {
        return static_cast<Key>(typed != 0 ? typed : static_cast<char32_t>(Key::Silent) + usage);
    }
};

const std::vector<KeyInfo>& allKeys() {
    static const std::vector<KeyInfo> keys = [] {
        std::vector<KeyInfo> all{{40, "Enter", "Return", '\r'},
                                 {41, "Escape", "Escape", '\x1b'},
                                 {42, "Backspace", "Backspace", '\b'},
                                 {43, "Tab", "Tab", '\t'},
                                 {44, "Space", "Space", ' '},
                                 {45, "Minus", "-", '-'},
                                 {46, "Equal", "=", '='},
                                 {47, "BracketLeft", "[", '['},
                                 {48, "BracketRight", "]", ']'},
                                 {49, "Backslash", "\\", '\\'},
                                 {51, "Semicolon", ";", ';'},
                                 {52, "Quote", "'", '\''},
                                 {53, "Backquote", "`", '`'},
                                 {54, "Comma", ",", ','},
                                 {55, "Period", ".", '.'},
                                 {56, "Slash", "/", '/'},
                                 {73, "Insert", "Insert"},
                                 {74, "Home", "Home"},
                                 {75, "PageUp", "PageUp"},
                                 {76, "Delete", "Delete", '\x7f'},
                                 {77, "End", "End"},
                                 {78, "PageDown", "PageDown"},
                                 {79, "ArrowRight", "Right"},
                                 {80, "ArrowLeft", "Left"},
                                 {81, "ArrowDown", "Down"},
                                 {82, "ArrowUp", "Up"},
                                 {86, "NumpadSubtract", "Keypad -"},
                                 {87, "NumpadAdd", "Keypad +"},
                                 {88, "NumpadEnter", "Keypad Enter"}};
        for (char letter = 'a'; letter <= 'z'; ++letter)
            all.push_back(
                {4 + letter - 'a', fmt::format("Key{}", upperCase(letter)), {upperCase(letter)}, letter});
        for (int place = 0; const char digit : std::string_view("1234567890")) {
            all.push_back({30 + place, fmt::format("Digit{}", digit), {digit}, digit});
            all.push_back({89 + place++, fmt::format("Numpad{}", digit), fmt::format("Keypad {}", digit)});
        }
        return all;
    }();
    return keys;
}

template <class Value, class Projection>
const KeyInfo* findKey(const Value& value, Projection projection) {
    const auto found = std::ranges::find(allKeys(), value, projection);
    return found != allKeys().end() ? &*found : nullptr;
}

KeyPlace placeOr(const KeyInfo* key) {
    return key != nullptr ? key->place() : KeyPlace::Nowhere;
}

}  // namespace

KeyPlace placeWithCode(std::string_view code) {
    return placeOr(findKey(code, &KeyInfo::code));
}

Key keyAt(KeyPlace place) {
    const KeyInfo* key = findKey(place, &KeyInfo::place);
    if (key == nullptr) return Key::Unknown;
    constexpr char32_t afterLatin = 0x250;
    const char32_t typed = isCharacter(key->usualKey()) ? web_typed_by(key->code.c_str()) : 0;
    return typed != 0 && typed < afterLatin ? static_cast<Key>(typed) : key->usualKey();
}

KeyPlace placeOf(Key key) {
    return placeOr(findKey(key, [](const KeyInfo& info) { return keyAt(info.place()); }));
}

std::string nameOf(Key key) {
    if (const KeyInfo* usual = findKey(key, &KeyInfo::usualKey)) return usual->name;
    if (key == Key::Shift) return "Shift";
    return isCharacter(key) ? utf8::utf32to8(std::u32string(1, static_cast<char32_t>(key))) : "";
}

std::string nameOf(KeyPlace place) {
    const KeyInfo* key = findKey(place, &KeyInfo::place);
    return key != nullptr ? key->name : "";
}

Key keyNamed(const std::string& name) {
    if (const KeyInfo* usual = findKey(name, &KeyInfo::name)) return usual->usualKey();
    const std::u32string letters = utf8::utf8to32(utf8::replace_invalid(name));
    return letters.size() == 1 ? static_cast<Key>(letters[0]) : Key::Unknown;
}

KeyPlace placeNamed(const std::string& name) {
    return placeOr(findKey(name, &KeyInfo::name));
}

}  // namespace clew
