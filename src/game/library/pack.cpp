#include "game/library/pack.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "maze/breadth_first.hpp"
#include "notation/level_text.hpp"
#include "platform/files.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

tl::expected<ChapterNotes, FileError> notesIn(const fs::path& folder) {
    constexpr std::size_t largest = 100'000;
    const fs::path file = folder / ChapterNotes::fileName;
    return FileStamp::of(file) ? readFile(file, largest).map(readChapterNotes) : ChapterNotes();
}

Pack emptyPack(const fs::path& folder, ChapterNotes notes, std::string name) {
    if (name.empty()) name = notes.title;
    if (name.empty()) name = displayName(folder.filename());
    return {.folder = folder, .name = std::move(name), .notes = std::move(notes)};
}

void addChapter(Pack& pack, Chapter chapter) {
    if (!chapter.notes.title.empty()) chapter.name = chapter.notes.title;
    if (!chapter.levels.empty()) pack.chapters.push_back(std::move(chapter));
}

void addPacked(Pack& pack, const fs::path& file, PackText text) {
    std::size_t count = 0;
    for (std::size_t number = 0; number < text.parts.size(); ++number) {
        Chapter chapter{number == 0 ? displayName(file.stem()) : fmt::format("Chapter {}", number)};
        chapter.notes = std::move(text.parts[number].notes);
        for (PackedLevel& level : text.parts[number].levels)
            pack.packed[chapter.levels.emplace_back(file / fmt::format("Level {}", ++count))] =
                std::move(level);
        addChapter(pack, std::move(chapter));
    }
}

Task<> addingFolder(Pack& pack, const LevelFolder& folder) {
    const auto notes = notesIn(folder.path);
    if (folder.failure) pack.unread.emplace_back(folder.path, *folder.failure);
    if (!notes) pack.unread.emplace_back(folder.path / ChapterNotes::fileName, notes.error());
    Chapter chapter{.notes = notes.value_or(ChapterNotes())};
    for (const fs::path& part : folder.path.lexically_relative(pack.folder))
        chapter.name += (chapter.name.empty() ? "" : " / ") + (part == "." ? pack.name : displayName(part));
    std::vector<std::pair<fs::path, PackText>> packs;
    for (const fs::path& file : folder.files.levels) {
        Reading reading = co_await glancingAt(file);
        if (reading.pack) {
            packs.emplace_back(file, std::move(*reading.pack));
        } else {
            (reading.lacksGrid() ? pack.skipped : chapter.levels).push_back(file);
        }
        co_yield Progress{};
    }
    addChapter(pack, std::move(chapter));
    for (auto& [file, text] : packs) addPacked(pack, file, std::move(text));
}

}  // namespace

Task<std::shared_ptr<const Pack>> Pack::opening(fs::path folder, std::string name) {
    folder = resolved(folder);
    if (FileStamp::of(folder)) {
        Reading reading = co_await readingLevel(folder, ReadOptions());
        if (reading.pack) co_return unpacked(folder, std::move(*reading.pack));
    }
    Pack pack = emptyPack(folder, notesIn(folder).value_or(ChapterNotes()), std::move(name));
    const std::vector<LevelFolder> found = co_await findingLevels(folder);
    for (const LevelFolder& inner : found) co_await addingFolder(pack, inner);
    co_return std::make_shared<const Pack>(std::move(pack));
}

std::shared_ptr<const Pack> Pack::unpacked(const fs::path& file, PackText text) {
    const ChapterNotes& notes = text.parts.front().notes;
    Pack pack = emptyPack(file, notes, notes.title.empty() ? displayName(file.stem()) : "");
    pack.isOneFile = true;
    addPacked(pack, file, std::move(text));
    return std::make_shared<const Pack>(std::move(pack));
}

Task<tl::expected<std::string, std::string>> Pack::writing(std::shared_ptr<const Pack> pack) {
    if (!pack->unread.empty())
        co_return tl::unexpected(sentenceAbout(pack->unread[0].first, pack->unread[0].second));
    if (pack->chapters.empty()) co_return tl::unexpected(fmt::format("{} has no levels.", pack->name));
    PackText text;
    text.parts.push_back({pack->notes});
    text.parts[0].notes.title = pack->name;
    for (const Chapter& chapter : pack->chapters) {
        if (&chapter != pack->chapters.data() || chapter.name != pack->name) {
            text.parts.push_back({chapter.notes});
            text.parts.back().notes.title = chapter.name;
        }
        for (const fs::path& file : chapter.levels) {
            LevelSource source{.file = file, .pack = pack};
            const Reading reading = co_await source.reading();
            const std::string name = nameOfFile(file.filename());
            if (reading.board() == nullptr)
                co_return tl::unexpected(fmt::format("{} cannot be played. Mend it, or move it out.", name));
            if (!co_await measuringShortest(*reading.board()))
                co_return tl::unexpected(fmt::format("{} has no way out. Mend it, or move it out.", name));
            Level level = reading.board()->level();
            level.header.title = source.title(level.header);
            text.parts.back().levels.push_back({writeLevel(level)});
            co_yield Progress{};
        }
    }
    co_return writePackText(text);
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
