#include "game/homework/class_list.hpp"

#include <algorithm>
#include <random>
#include <set>

#include <fmt/format.h>

#include "formats/encoding.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

constexpr std::size_t longestName = 120;

/// The words of a name in small letters, each between spaces.
std::string wordsOfName(std::string_view name) {
    std::string words = " ";
    for (const char c : lowerCase(name)) {
        const bool isKept = isLetter(c) || isDigit(c) || !isAscii(c);
        if (isKept || (words.back() != ' ' && c != '\'')) words += isKept ? c : ' ';
    }
    return words.back() == ' ' ? words : words + ' ';
}

/// Without what any common file system refuses, and what would hide a file or make it an option.
std::string fitForFile(std::string_view line) {
    std::string name;
    for (const char c : line) {
        if (name.size() >= longestName && beginsCharacter(c)) break;
        const bool isGap = contains(" /\\:*?\"<>|;\x7f", c) || (c >= 0 && c < ' ');
        if (!isGap || !name.ends_with(' ')) name += isGap ? ' ' : c;
    }
    return std::string(trim(name, " .,-~#"));
}

}  // namespace

tl::expected<std::vector<std::string>, std::string> readClassList(std::string_view bytes) {
    const DecodedText decoded(bytes);
    if (decoded.isDamaged() || !mayBeText(bytes))
        return tl::unexpected<std::string>("the list is not UTF-8 text. Save it as that, with a name a line");
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (std::string_view rest = decoded.text(); !rest.empty();) {
        const std::string name = fitForFile(takeLine(rest));
        if (wordsOfName(name) == " ") continue;
        if (names.size() == mostStudents)
            return tl::unexpected(fmt::format("a class has at most {} names", mostStudents));
        names.push_back(name);
        for (int nth = 2; !taken.insert(wordsOfName(names.back())).second; ++nth)
            names.back() = fmt::format("{} {}", name, nth);
    }
    if (names.empty()) return tl::unexpected<std::string>("the list has no names");
    return names;
}

std::uint64_t seedFor(std::string_view name, std::uint64_t classSeed) {
    std::vector<std::uint32_t> parts{static_cast<std::uint32_t>(classSeed),
                                     static_cast<std::uint32_t>(classSeed >> 32U)};
    for (const char c : name) parts.push_back(static_cast<unsigned char>(c));
    std::seed_seq mixer(parts.begin(), parts.end());
    return std::mt19937_64(mixer)();
}

std::optional<std::size_t> ownerOf(const std::filesystem::path& answer,
                                   std::span<const std::filesystem::path> mazes) {
    // The file's own name counts before its folders'.
    for (std::filesystem::path path = answer; path.has_relative_path(); path = path.parent_path()) {
        const std::string words = wordsOfName((path == answer ? path.stem() : path.filename()).string());
        std::optional<std::size_t> owner;
        std::size_t longest = 1;
        for (std::size_t maze = 0; maze < mazes.size(); ++maze) {
            const std::string name = wordsOfName(mazes[maze].stem().string());
            if (name.size() <= longest || words.find(name) == std::string::npos) continue;
            owner = maze;
            longest = name.size();
        }
        if (owner) return owner;
    }
    return std::nullopt;
}

}  // namespace clew
