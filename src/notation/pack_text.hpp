#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "notation/chapter_notes.hpp"

namespace clew {

/// One level's part of a pack's text.
struct PackedLevel {
    std::string text;
    /// Of the mark above it, counted from 1.
    std::size_t line = 0;
};

/// A pack as one text. See docs/level-format.md.
struct PackText {
    struct Part {
        ChapterNotes notes;
        std::vector<PackedLevel> levels;
    };

    /// The first has the pack's own notes, and the levels that are in no chapter.
    std::vector<Part> parts;

    /// Through all chapters.
    std::vector<const PackedLevel*> levels() const;
};

/// Looks only at the first few lines.
bool isPackText(std::string_view text);
/// A section that `holdsGrid` is a level, even where its `[level]` was forgotten.
PackText readPackText(std::string_view text, bool (*holdsGrid)(std::string_view));
std::string writePackText(const PackText& pack);

}  // namespace clew
