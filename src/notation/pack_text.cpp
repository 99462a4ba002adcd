#include "notation/pack_text.hpp"

#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

/// Room for the greeting in a mail.
constexpr std::size_t mostBytesAbovePack = 2'000;

enum class PackHeading { None, Pack, Chapter, Level };

/// People number their marks, as in "[Level 2]", and spreadsheets quote them.
PackHeading packHeadingOf(std::string_view line) {
    line = trim(line, " \t,;\"");
    if (!line.starts_with('[') || !contains(line, ']')) return PackHeading::None;
    line = trim(line.substr(1));
    const std::string word = lowerCase(line.substr(0, line.find_first_of(" :]")));
    return word == "pack"      ? PackHeading::Pack
           : word == "chapter" ? PackHeading::Chapter
           : word == "level"   ? PackHeading::Level
                               : PackHeading::None;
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
        if (packHeadingOf(takeLine(text)) == PackHeading::Pack) return true;
    }
    return false;
}

PackText readPackText(std::string_view text, bool (*holdsGrid)(std::string_view)) {
    PackText pack;
    const auto addSection = [&](PackHeading heading, PackedLevel ended) {
        if (heading == PackHeading::None) return;
        if (heading != PackHeading::Level) pack.parts.push_back({readChapterNotes(ended.text)});
        if (heading == PackHeading::Level || holdsGrid(ended.text))
            pack.parts.back().levels.push_back(std::move(ended));
    };
    PackHeading open = PackHeading::None;
    PackedLevel section;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const PackHeading heading = packHeadingOf(line);
        if (heading == PackHeading::None || (open == PackHeading::None && heading != PackHeading::Pack)) {
            section.text.append(line) += '\n';
            continue;
        }
        addSection(std::exchange(open, heading), std::move(section));
        section = {.line = number};
    }
    addSection(open, std::move(section));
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
