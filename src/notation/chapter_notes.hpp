#pragma once

#include <string>
#include <string_view>

namespace clew {

/// What a folder of levels says of itself. See docs/authoring.md.
struct ChapterNotes {
    static constexpr std::string_view fileName = "chapter.ini";

    std::string title;
    std::string scenery;
    std::string opening;
    std::string closing;
    /// Of a whole pack: for finishing its last level, and for earning every star.
    std::string ending;
    std::string perfect;
    /// The ids of the levels that led to those in an earlier edition, with spaces between.
    std::string earlier;
    /// It comes after the ending, and its stars do not count towards the other one.
    bool isExtra = false;
};

/// Reads lines of `name: value` or `name = value`, and passes over all others.
ChapterNotes readChapterNotes(std::string_view bytes);
std::string writeChapterNotes(const ChapterNotes& notes);
/// The same notes, comments and all, under another title.
std::string withChapterTitle(std::string_view bytes, const std::string& title);

}  // namespace clew
