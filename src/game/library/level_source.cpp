#include "game/library/level_source.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "game/library/folder.hpp"
#include "import/text/sample.hpp"
#include "notation/level_text.hpp"

namespace clew {

Task<Reading> readingLevel(std::filesystem::path path, ReadOptions options) {
    const std::string name = nameOfFile(path);
    const auto bytes = co_await readingFile(path, maxFileSize, mayBeReadable);
    if (bytes) co_return readLevelText(*bytes, name, options);
    Reading refused{name};
    refused.diagnostics.push_back(
        bytes.error().code == std::errc::is_a_directory
            ? aboutFile(Severity::Error, name, "this is a folder, not a level", "name a file in it")
            : aboutFile(Severity::Error, name, bytes.error().message));
    co_return refused;
}

Task<Reading> glancingAt(std::filesystem::path file) {
    const std::string beginning = beginningOf(file);
    const DecodedText decoded(beginning);
    const bool isLarge = std::cmp_greater(FileStamp::of(file).value_or(FileStamp()).size, beginning.size());
    if (!isPackText(decoded.text()) &&
        (isNamedAsLevel(file) || (isLarge && mayBeText(beginning) && looksLikeGrid(decoded.text()))))
        co_return Reading();
    co_return co_await readingLevel(file, ReadOptions());
}

Task<LevelSource> LevelSource::recalling(Recent recent, std::shared_ptr<const Pack> campaign) {
    LevelSource source{.file = recent.file,
                       .text = recent.text,
                       .name = recent.recipe ? "Endless" : recent.title,
                       .recipe = recent.recipe,
                       .isConfirmed = true};
    if (recent.pack == campaign->folder) source.pack = campaign;
    if (!recent.pack.empty() && !source.pack) source.pack = co_await Pack::opening(recent.pack, "");
    co_return source;
}

Task<Reading> LevelSource::reading() {
    if (file.empty()) co_return readLevelText(text, name, options);
    if (isPacked()) co_return readPackedLevel(pack->packed.at(file), nameOfFile(file.parent_path()), options);
    // Before reading, so that a change made meanwhile is not missed.
    stamp = FileStamp::of(file);
    co_return co_await readingLevel(file, options);
}

Task<Reading> LevelSource::readingForEditor() {
    const bool assumes = std::exchange(options.assumeEndpoints, false);
    Reading exact = co_await reading();
    options.assumeEndpoints = assumes;
    if (exact.isOwnNotation()) co_return exact;
    co_return co_await reading();
}

std::string LevelSource::title(const Header& header) const {
    if (!header.title.empty()) return header.title;
    return file.empty() ? name : pack ? displayName(file.stem()) : file.stem().string();
}

std::string LevelSource::caption(const Header& header) const {
    std::string line = pack ? pack->caption(file) : file.empty() ? name : file.filename().string();
    if (line == title(header)) line.clear();
    if (header.author.empty()) return line;
    return line.empty() ? fmt::format("by {}", header.author)
                        : fmt::format("{} · by {}", line, header.author);
}

std::optional<LevelSource> LevelSource::nextInPack() const {
    const auto next = pack ? pack->after(file) : std::nullopt;
    return next ? std::optional(LevelSource{.file = *next, .pack = pack}) : std::nullopt;
}

std::optional<Recipe> LevelSource::nextRecipe() const {
    std::optional<Recipe> next = recipe;
    if (next) ++next->seed;
    return next;
}

std::string LevelSource::scenery() const {
    if (const Chapter* own = chapter())
        return own->notes.scenery.empty() ? pack->notes.scenery : own->notes.scenery;
    const MazeStyle style = (day ? dailyRecipe(*day) : recipe.value_or(Recipe())).style;
    return style == MazeStyle::Ice        ? "frost"
           : style == MazeStyle::Minotaur ? "hedge"
           : style == MazeStyle::Building ? "brick"
           : style == MazeStyle::Thread   ? "sand"
                                          : borrowedScenery;
}

Recent LevelSource::asRecent(const Level& level, const std::string& id) const {
    if (file.empty() || options.overridesFile())
        return {
            .title = title(level.header), .text = writeLevel(level), .recipe = recipe, .day = day, .id = id};
    return {.title = title(level.header),
            .file = pack ? file : resolved(file),
            .pack = pack ? pack->folder : "",
            .id = id};
}

}  // namespace clew
