#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/library/pack.hpp"
#include "game/storage/saves.hpp"
#include "generators/recipe.hpp"
#include "import/mapping.hpp"
#include "import/reader.hpp"
#include "maze/search_plan.hpp"
#include "platform/files.hpp"

namespace clew {

/// Reads a level in any dialect from a file, or from standard input for "-".
Task<Reading> readingLevel(std::filesystem::path path, ReadOptions options);

inline Reading readLevel(const std::filesystem::path& path, const ReadOptions& options = {}) {
    return readingLevel(path, options).finish();
}

/// For a file in a folder: its reading, where that may show it to be a pack or no level at all. For what is
/// plainly one level, good or broken, an empty one.
Task<Reading> glancingAt(std::filesystem::path file);

struct Imported;

/// Where a level comes from: a file, or else text that was pasted, piped or generated.
struct LevelSource {
    std::filesystem::path file;
    std::string text;
    /// What to call a level that has no title and no file.
    std::string name;
    ReadOptions options;
    std::shared_ptr<const Pack> pack;
    std::optional<Recipe> recipe;
    /// Of a daily puzzle, and when it was opened.
    std::optional<Date> day;
    Moment opened;
    /// Its file was dropped on the window, rather than named.
    bool wasDropped = false;
    /// Somebody's run, which a link has brought to be shown instead of played.
    std::string runToWatch;
    /// What a link has asked the lab to show.
    std::vector<Algorithm> searches;
    /// Of a level that is made from another, to look like that one.
    std::string borrowedScenery;
    /// It is in another dialect or had a mark assumed, so the user may want it read differently.
    bool isInterpreted = false;
    /// The user has come from playing it, and may not want to see its answer.
    bool isInPlay = false;
    /// The user has seen how it is read, and has gone on with it.
    bool isConfirmed = false;
    /// Where its text is what the user has made of another source.
    std::shared_ptr<const Imported> imported;
    /// The file as it was when last read.
    std::optional<FileStamp> stamp;

    static Task<LevelSource> recalling(Recent recent, std::shared_ptr<const Pack> campaign);

    Task<Reading> reading();
    /// As the editor wants it: Clew's own notation exactly as written, other dialects as they play.
    Task<Reading> readingForEditor();
    std::string title(const Header& header) const;
    /// The small line above the title.
    std::string caption(const Header& header) const;
    /// It is one of the levels in a pack's file, and has no file of its own.
    bool isPacked() const { return pack && pack->packed.contains(file); }
    /// Null outside a pack.
    const Chapter* chapter() const { return pack ? pack->chapterOf(file) : nullptr; }
    /// The palette and walls to show it in.
    std::string scenery() const;
    /// What follows this level: the pack's next file, or the next endless maze.
    std::optional<LevelSource> nextInPack() const;
    std::optional<Recipe> nextRecipe() const;
    /// What Continue needs to open this level again.
    Recent asRecent(const Level& level, const std::string& id) const;
};

/// A source, and what the user has said of its symbols.
struct Imported {
    LevelSource source;
    Mapping mapping;
};

}  // namespace clew
