#include "game/pack.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/folder.hpp"
#include "game/words.hpp"
#include "platform/files.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

ChapterNotes notesIn(const fs::path& folder) {
    constexpr std::size_t largest = 100'000;
    std::error_code ignored;
    const fs::path file = folder / ChapterNotes::fileName;
    return readChapterNotes(fs::is_regular_file(file, ignored) ? readFile(file, largest).value_or("") : "");
}

}  // namespace

Task<std::shared_ptr<const Pack>> Pack::opening(fs::path folder, std::string name) {
    Pack pack{.folder = resolved(folder), .notes = notesIn(folder)};
    if (name.empty()) name = pack.notes.title;
    pack.name = name.empty() ? displayName(pack.folder.filename()) : std::move(name);
    std::vector<LevelFolder> found = co_await findingLevels(pack.folder);
    for (LevelFolder& inner : found) {
        std::string title;
        for (const fs::path& part : inner.path.lexically_relative(pack.folder)) {
            title += (title.empty() ? "" : " / ") + (part == "." ? pack.name : displayName(part));
        }
        if (inner.levels.empty()) continue;
        ChapterNotes notes = notesIn(inner.path);
        pack.chapters.push_back(
            {notes.title.empty() ? title : notes.title, std::move(inner.levels), std::move(notes)});
    }
    co_return std::make_shared<const Pack>(std::move(pack));
}

const Chapter* Pack::chapterOf(const fs::path& level) const {
    const auto found = std::ranges::find_if(
        chapters, [&](const Chapter& chapter) { return std::ranges::count(chapter.levels, level) > 0; });
    return found != chapters.end() ? &*found : nullptr;
}

fs::path Pack::finale() const {
    const auto last = std::find_if(chapters.rbegin(), chapters.rend(),
                                   [](const Chapter& chapter) { return !chapter.notes.isExtra; });
    return last != chapters.rend() ? last->levels.back() : fs::path();
}

std::string Pack::caption(const fs::path& level) const {
    const Chapter* chapter = chapterOf(level);
    if (chapter == nullptr) return {};
    const auto& levels = chapter->levels;
    return fmt::format("{} · {} of {}", chapter->name, std::ranges::find(levels, level) - levels.begin() + 1,
                       levels.size());
}

std::optional<fs::path> Pack::after(const fs::path& level) const {
    bool passed = false;
    for (const Chapter& chapter : chapters) {
        for (const fs::path& each : chapter.levels) {
            if (passed) return each;
            passed = each == level;
        }
    }
    return std::nullopt;
}

std::string displayName(const fs::path& name) {
    std::string text = name.string();
    std::ranges::replace_if(
        text, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    const std::size_t afterNumber = text.find_first_not_of("0123456789");
    if (afterNumber > 0 && afterNumber < text.size() - 1 && text[afterNumber] == ' ')
        text.erase(0, afterNumber + 1);
    return capitalised(text);
}

bool isInside(const fs::path& path, const fs::path& folder) {
    const fs::path inner = resolved(path);
    const fs::path outer = resolved(folder);
    return !outer.empty() &&
           std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

}  // namespace clew
