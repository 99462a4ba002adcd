#include "classroom/names.hpp"

#include <algorithm>
#include <utility>

#include <utf8.h>

#include "base/text.hpp"
#include "import/text/cells.hpp"
#include "platform/unicode.hpp"

namespace clew {
namespace {

/// The plain letter for each character from U+00C0, and from U+1EA0, which is Vietnamese.
constexpr std::string_view latinLetters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
constexpr std::string_view vietnameseLetters =
    "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";

/// A number ends in a space, so that 1 is not the beginning of 12.
std::string asPiece(const std::string& word) {
    return isDigit(word[0]) ? word + ' ' : word;
}

/// The name run together from each of its words on. One with a number is not turned.
std::vector<std::string> turnsOf(const NameKey& name) {
    std::vector<std::string> turns;
    std::string turned = name.joined();
    for (const std::string& word : name.words()) {
        turns.push_back(turned);
        if (contains(turned, ' ')) break;
        turned = turned.substr(word.size()).append(word);
    }
    return turns;
}

char32_t folded(char32_t letter) {
    if (letter - 0xc0 < latinLetters.size()) return latinLetters[letter - 0xc0];
    if (letter - 0x1ea0 < vietnameseLetters.size()) return vietnameseLetters[letter - 0x1ea0];
    return letter;
}

}  // namespace

NameKey::NameKey(std::string_view name) {
    bool isInWord = false;
    for (const char32_t written : utf8::utf8to32(utf8::replace_invalid(lowerCase(name)))) {
        const bool isLooseAccent = written >= 0x300 && written <= 0x36f;
        if (isLooseAccent || written == U'\'' || written == U'’') continue;
        const char32_t letter = folded(written);
        const bool isNumber = letter < 0x80 && isDigit(static_cast<char>(letter));
        const bool isKept = letter >= 0x80 || isNumber || isLetter(static_cast<char>(letter));
        if (isKept && (!isInWord || isNumber != isDigit(words_.back().back()))) words_.emplace_back();
        if (isKept) utf8::append(letter, words_.back());
        isInWord = isKept;
    }
    for (const std::string& word : words_) joined_ += asPiece(word);
}

bool NameKey::spells(const NameKey& other) const {
    for (const std::string& sought : turnsOf(other)) {
        for (auto first = words_.begin(); first != words_.end(); ++first) {
            std::string piece;
            for (auto word = first; word != words_.end() && piece.size() < sought.size(); ++word)
                piece += asPiece(*word);
            if (piece == sought) return true;
        }
    }
    return false;
}

bool NameKey::holds(const NameKey& other) const {
    // Two Chinese characters.
    constexpr std::size_t shortestInside = 6;
    const auto isSomewhere = [this](const std::string& word) {
        return joined_.find(word) != std::string::npos;
    };
    if (other.words_.empty() || !std::ranges::all_of(other.words_, isSomewhere)) return false;
    const bool mayBeInside = other.joined_.size() >= shortestInside && !isDigit(other.joined_[0]);
    if (spells(other) || (mayBeInside && std::ranges::any_of(turnsOf(other), isSomewhere))) return true;
    // A number elsewhere in a file's name is more likely the exercise's.
    return std::ranges::all_of(other.words_, [this](const std::string& word) {
        return !isDigit(word[0]) && std::ranges::count(words_, word) > 0;
    });
}

NameKey looseKey(std::string_view name) {
    return NameKey(caseless(std::string(name)));
}

std::string fitForFile(std::string_view line) {
    constexpr std::size_t longestName = 120;
    std::string name;
    while (!line.empty()) {
        const std::size_t end = std::min(line.find_first_of(",;\t"), line.size() - 1) + 1;
        const std::string_view field = std::exchange(line, line.substr(end)).substr(0, end);
        const bool isOnlyField = name.empty() && line.empty();
        for (const char c : contains(field, '@') && !isOnlyField ? "" : field) {
            if (name.size() >= longestName && beginsCharacter(c)) break;
            const bool isGap = contains(" /\\:*?\"<>|;,\x7f", c) || (isAscii(c) && c < ' ');
            if (!isGap || !name.ends_with(' ')) name += isGap ? ' ' : c;
        }
    }
    return std::string(trim(name, " .-~#"));
}

std::string loginOf(std::string_view id) {
    return std::string(id.substr(0, id.find('@')));
}

std::string withoutPadding(std::string_view id) {
    std::string digits = caseless(std::string(id));
    if (const std::size_t point = digits.find_last_of(".,");
        point != std::string::npos && digits.size() - point <= 3)
        digits = std::string(bareCell(digits));
    std::erase_if(digits, [](char c) { return contains(" ,.'", c); });
    return parseCount(digits) ? digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1))
                              : std::string(id);
}

}  // namespace clew
