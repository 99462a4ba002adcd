#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// Makes any bytes safe to show: control characters become escapes such as `\x1b`, and what is not UTF-8
/// becomes U+FFFD.
std::string printable(std::string_view text);

/// A short, printable piece of a user's text in quotes, for a message.
std::string inQuotes(std::string_view text);

/// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

std::string_view trimEnd(std::string_view text, std::string_view unwanted = " \t");
std::string_view trim(std::string_view text, std::string_view unwanted = " \t");
std::string lowerCase(std::string_view text);

/// Takes the first line off `text`, whichever way it ends.
std::string_view takeLine(std::string_view& text);

/// Reads nothing but decimal digits. A number too large to hold comes out as the largest.
std::optional<std::size_t> parseCount(std::string_view digits);

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr char upperCase(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// False for the second and later bytes of a character in UTF-8.
constexpr bool beginsCharacter(char c) {
    return (static_cast<unsigned char>(c) & 0xc0U) != 0x80;
}

/// The first place from `at` on where a character begins, or else the end.
constexpr std::size_t nextBoundary(std::string_view text, std::size_t at) {
    while (at < text.size() && !beginsCharacter(text[at])) ++at;
    return std::min(at, text.size());
}

constexpr bool contains(std::string_view text, char c) {
    return text.find(c) != std::string_view::npos;
}

bool isAscii(std::string_view text);

/// Whether it is one of Unicode's lines and corners.
constexpr bool isBoxDrawing(std::string_view character) {
    return character.size() == 3 && character >= "\u2500" && character <= "\u257f";
}

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> pieces);

/// Whether four different letters stand together, as they do in words and seldom in rows.
bool hasLongWord(std::string_view text);
/// Whether two different letters stand side by side.
bool hasWord(std::string_view text);

}  // namespace clew
