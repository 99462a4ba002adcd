#include "classroom/class_list.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

namespace clew {
namespace {

constexpr std::size_t longestName = 120;

bool isHeading(const NameKey& line) {
    constexpr auto headings =
        std::to_array<std::string_view>({"name", "names", "first", "last", "full", "given", "family",
                                         "surname", "student", "students", "e", "mail", "email", "id"});
    return std::ranges::all_of(
        line.words(), [&](const std::string& word) { return std::ranges::count(headings, word) > 0; });
}

/// Without mail addresses, what any common file system refuses, and what would hide a file or make it an
/// option.
std::string fitForFile(std::string_view line) {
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

}  // namespace

tl::expected<ClassList, std::string> readClassList(std::string_view bytes) {
    const DecodedText decoded(bytes);
    if (decoded.isDamaged() || !mayBeText(bytes))
        return tl::unexpected<std::string>("the list is not UTF-8 text. Save it as that, with a name a line");
    ClassList list;
    std::set<std::string> taken;
    std::string_view rest = decoded.text();
    for (std::size_t line = 1; !rest.empty(); ++line) {
        const std::string name = fitForFile(takeLine(rest));
        const NameKey key(name);
        if (key.words().empty()) continue;
        if (line == 1 && isHeading(key)) {
            list.notes.push_back(fmt::format("line 1, {}, is taken for a heading", inQuotes(name)));
            continue;
        }
        if (list.names.size() == mostStudents)
            return tl::unexpected(fmt::format("a class has at most {} names", mostStudents));
        // Not a number, which a second download of the first one's answer would get too.
        std::string own = name;
        for (char letter = 'B'; !taken.insert(NameKey(own).joined()).second; ++letter) {
            if (letter > 'Z')
                return tl::unexpected(fmt::format("too many students are called {}", inQuotes(name)));
            own = name + ' ' + letter;
        }
        if (own != name)
            list.notes.push_back(
                fmt::format("line {} repeats a name, so its maze is {}", line, inQuotes(own)));
        list.names.push_back(std::move(own));
    }
    if (list.names.empty()) return tl::unexpected<std::string>("the list has no names");
    return list;
}

std::uint64_t seedFor(std::string_view name, std::uint64_t classSeed) {
    std::vector<std::uint32_t> parts{static_cast<std::uint32_t>(classSeed),
                                     static_cast<std::uint32_t>(classSeed >> 32U)};
    const NameKey key(name);
    for (const char c : key.joined()) parts.push_back(static_cast<unsigned char>(c));
    std::seed_seq mixer(parts.begin(), parts.end());
    return std::mt19937_64(mixer)();
}

}  // namespace clew
