#include "base/text.hpp"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <limits>

#include <fmt/format.h>
#include <utf8.h>

namespace clew {
namespace {

/// Invisible characters that break a line, hide in it or turn its direction round, and the two that XML
/// forbids.
bool isLayoutControl(char32_t c) {
    return c == 0xfffe || c == 0xffff || c == 0x200b || c == 0xfeff || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
    // The padding lets a character that is cut short at the end be replaced like any other.
    std::string valid = utf8::replace_invalid(std::string(text) + ' ');
    valid.pop_back();
    std::string safe;
    for (auto next = valid.begin(); next != valid.end();) {
        const std::uint32_t c = utf8::unchecked::next(next);
        if (c < 0x20 || (c >= 0x7f && c < 0xa0)) {
            safe += fmt::format("\\x{:02x}", c);
        } else if (isLayoutControl(c)) {
            safe += fmt::format("\\u{:04x}", c);
        } else {
            utf8::unchecked::append(c, std::back_inserter(safe));
        }
    }
    return safe;
}

std::string inQuotes(std::string_view text) {
    std::size_t shown = std::min<std::size_t>(text.size(), 40);
    while (shown > 0 && shown < text.size() && !beginsCharacter(text[shown])) --shown;
    return fmt::format("'{}{}'", printable(text.substr(0, shown)), shown < text.size() ? "..." : "");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view trimEnd(std::string_view text, std::string_view unwanted) {
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text = trimEnd(text, unwanted);
    return text.substr(std::min(text.find_first_not_of(unwanted), text.size()));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view takeLine(std::string_view& text) {
    // Searching a window at a time keeps a file with only one kind of line end linear.
    constexpr std::size_t window = 1024;
    std::size_t end = 0;
    for (std::size_t clear = window; clear == window; end += clear) {
        std::string_view part = text.substr(end, window);
        part = part.substr(0, part.find('\n'));
        clear = std::min(part.find('\r'), part.size());
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    // Text written twice in Windows' text mode ends its lines in CR CR LF.
    const std::size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(ending, text.size()));
    return line;
}

std::optional<std::size_t> parseCount(std::string_view digits) {
    if (digits.empty() || !std::ranges::all_of(digits, isDigit)) return std::nullopt;
    std::size_t count = std::numeric_limits<std::size_t>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    return count;
}

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(
        pieces, [&](std::string_view piece) { return text.find(piece) != std::string_view::npos; });
}

bool hasLongWord(std::string_view text) {
    std::bitset<128> letters;
    for (const char c : text) {
        isLetter(c) ? letters.set(static_cast<std::size_t>(upperCase(c))) : letters.reset();
        if (letters.count() == 4) return true;
    }
    return false;
}

bool hasWord(std::string_view text) {
    const auto spells = [](char left, char right) {
        return isLetter(left) && isLetter(right) && upperCase(left) != upperCase(right);
    };
    return std::ranges::adjacent_find(text, spells) != text.end();
}

bool isAscii(std::string_view text) {
    // No early exit, so that the loop vectorises.
    char bits = 0;
    for (const char c : text) bits = static_cast<char>(bits | c);
    return isAscii(bits);
}

}  // namespace clew
