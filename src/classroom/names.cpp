#include "classroom/names.hpp"

#include <algorithm>

#include <utf8.h>

#include "base/text.hpp"

namespace clew {
namespace {

/// The plain letter for each character from U+00C0, and from U+1EA0, which is Vietnamese.
constexpr std::string_view latinLetters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
constexpr std::string_view vietnameseLetters =
    "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";

char32_t folded(char32_t letter) {
    if (letter - 0xc0 < latinLetters.size()) return latinLetters[letter - 0xc0];
    if (letter - 0x1ea0 < vietnameseLetters.size()) return vietnameseLetters[letter - 0x1ea0];
    return letter;
}

std::optional<std::size_t> longestIn(const NameKey& text, std::span<const NameKey> students) {
    std::optional<std::size_t> owner;
    std::size_t longest = 0;
    for (std::size_t nth = 0; nth < students.size(); ++nth) {
        const std::string& name = students[nth].joined();
        if (name == text.joined()) return nth;
        if (name.size() < longest || !text.holds(students[nth])) continue;
        owner = name.size() > longest ? std::optional(nth) : std::nullopt;
        longest = name.size();
    }
    return owner;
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
    for (const std::string& word : words_) joined_ += isDigit(word[0]) ? word + ' ' : word;
}

bool NameKey::holds(const NameKey& other) const {
    for (auto first = words_.begin(); first != words_.end(); ++first) {
        std::string piece;
        for (auto word = first; word != words_.end() && piece.size() < other.joined_.size(); ++word)
            piece += isDigit(word->front()) ? *word + ' ' : *word;
        if (piece == other.joined_) return true;
    }
    // A number elsewhere in a file's name is more likely the exercise's.
    return std::ranges::all_of(other.words_, [this](const std::string& word) {
        return !isDigit(word[0]) && std::ranges::count(words_, word) > 0;
    });
}

std::optional<std::size_t> ownerOf(std::span<const std::string> names, std::span<const NameKey> students) {
    std::optional<std::size_t> owner;
    for (const std::string& name : names) {
        // In Ann Lee/ann.txt, the folder has more of the same name.
        const auto other = longestIn(NameKey(name), students);
        if (other && (!owner || students[*other].holds(students[*owner]))) owner = other;
    }
    return owner;
}

}  // namespace clew
