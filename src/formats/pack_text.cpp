#include "formats/pack_text.hpp"

#include <utility>

#include "formats/sample.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

/// Room for the greeting in a mail.
constexpr std::size_t mostBytesAbovePack = 2'000;

enum class PackMark { None, Pack, Chapter, Level };

/// People number their marks, as in "[Level 2]", and spreadsheets quote them.
PackMark packMarkOf(std::string_view line) {
    line = trim(line, " \t,;\"");
    if (!line.starts_with('[') || !contains(line, ']')) return PackMark::None;
    line = trim(line.substr(1));
    const std::string word = lowerCase(line.substr(0, line.find_first_of(" :]")));
    return word == "pack"      ? PackMark::Pack
           : word == "chapter" ? PackMark::Chapter
           : word == "level"   ? PackMark::Level
                               : PackMark::None;
}

void addSection(PackText& pack, PackMark mark, PackedLevel section) {
    if (mark != PackMark::Level) pack.parts.push_back({readChapterNotes(section.text)});
    // A grid whose mark was forgotten is not lost.
    if (mark == PackMark::Level || looksLikeGrid(section.text))
        pack.parts.back().levels.push_back(std::move(section));
}

}  // namespace

std::vector<const PackedLevel*> PackText::levels() const {
    std::vector<const PackedLevel*> all;
    for (const Part& part : parts) {
        for (const PackedLevel& level : part.levels) all.push_back(&level);
    }
    return all;
}

bool isPackText(std::string_view text) {
    for (text = text.substr(0, mostBytesAbovePack); !text.empty();) {
        if (packMarkOf(takeLine(text)) == PackMark::Pack) return true;
    }
    return false;
}

PackText readPackText(std::string_view text) {
    PackText pack;
    PackMark open = PackMark::None;
    PackedLevel section;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const PackMark mark = packMarkOf(line);
        if (mark == PackMark::None || (open == PackMark::None && mark != PackMark::Pack)) {
            section.text.append(line) += '\n';
            continue;
        }
        if (open != PackMark::None) addSection(pack, open, std::move(section));
        open = mark;
        section = {.line = number};
    }
    if (open != PackMark::None) addSection(pack, open, std::move(section));
    return pack;
}

std::string writePackText(const PackText& pack) {
    std::string text;
    for (const auto& [notes, levels] : pack.parts) {
        text += text.empty() ? "[pack]\n" : "\n[chapter]\n";
        text += writeChapterNotes(notes);
        for (const PackedLevel& level : levels) text.append("\n[level]\n") += level.text;
    }
    return text;
}

}  // namespace clew
