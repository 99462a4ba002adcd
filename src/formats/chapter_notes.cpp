#include "formats/chapter_notes.hpp"

#include <map>

#include "formats/encoding.hpp"
#include "formats/text.hpp"

namespace clew {

ChapterNotes readChapterNotes(std::string_view bytes) {
    const auto converted = fromUtf16(bytes);
    std::map<std::string, std::string> fields;
    for (std::string_view rest = withoutByteOrderMark(converted ? *converted : bytes); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (const std::size_t mark = line.find_first_of(":="); mark != std::string_view::npos)
            fields[lowerCase(trim(line.substr(0, mark)))] = trim(line.substr(mark + 1));
    }
    const std::string extra = lowerCase(fields["extra"]);
    return {fields["title"],
            lowerCase(fields["scenery"]),
            fields["opening"],
            fields["closing"],
            fields["ending"],
            fields["perfect"],
            extra == "yes" || extra == "true"};
}

}  // namespace clew
