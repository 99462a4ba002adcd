#include "notation/chapter_notes.hpp"

#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "notation/header.hpp"

namespace clew {
namespace {

std::string writeField(std::string_view name, std::string_view value) {
    return value.empty() ? "" : fieldLine(name, value);
}

}  // namespace

ChapterNotes readChapterNotes(std::string_view bytes) {
    const DecodedText decoded(bytes);
    std::map<std::string, std::string> fields;
    for (std::string_view rest = decoded.text(); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (const std::size_t mark = line.find_first_of(":="); mark != std::string_view::npos)
            fields[lowerCase(trim(line.substr(0, mark)))] = trim(line.substr(mark + 1));
    }
    const std::string extra = lowerCase(fields["extra"]);
    return {fields["title"],   lowerCase(fields["scenery"]),
            fields["opening"], fields["closing"],
            fields["ending"],  fields["perfect"],
            fields["earlier"], extra == "yes" || extra == "true"};
}

std::string writeChapterNotes(const ChapterNotes& notes) {
    return writeField("title", notes.title) + writeField("scenery", notes.scenery) +
           writeField("opening", notes.opening) + writeField("closing", notes.closing) +
           writeField("ending", notes.ending) + writeField("perfect", notes.perfect) +
           writeField("earlier", notes.earlier) + writeField("extra", notes.isExtra ? "yes" : "");
}

std::string withChapterTitle(std::string_view bytes, const std::string& title) {
    const DecodedText decoded(bytes);
    std::string text = writeField("title", title);
    for (std::string_view rest = decoded.text(); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (lowerCase(trim(line.substr(0, line.find_first_of(":=")))) != "title") text.append(line) += '\n';
    }
    return text;
}

}  // namespace clew
