#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "game/daily.hpp"
#include "game/storage/record.hpp"
#include "game/storage/settings.hpp"
#include "game/storage/write_queue.hpp"
#include "generators/recipe.hpp"

namespace clew {

/// A level for Continue to open: a file, perhaps in a pack, or else the level's own text.
struct Recent {
    std::string title;
    std::filesystem::path file;
    std::filesystem::path pack;
    std::string text;
    /// Of an endless maze.
    std::optional<Recipe> recipe;
    /// Of a daily puzzle.
    std::optional<Date> day;
    /// What its record is filed under, where that is known.
    std::string id;

    bool isStillThere() const;
};

/// Records, settings and the place to continue from. A change holds at once for this copy of the game,
/// whether or not the disk takes it, and is written in the background. See docs/saves.md.
class Saves {
public:
    Saves(const std::filesystem::path& folder, Runner& runner);

    const Settings& settings() const { return settings_; }
    void keep(const Settings& settings);

    /// Read afresh each time, as another copy of the game may have changed it.
    Record record(const std::string& levelId) const;
    void change(const std::string& levelId, RecordChange change);
    /// Of every level that has a record, on the disk or not.
    std::set<std::string> recordIds() const;

    /// Its text may be missing; `recentWithText` reads that too.
    const std::optional<Recent>& recent() const { return recent_; }
    std::optional<Recent> recentWithText() const;
    void keep(Recent recent);

    /// What the new-maze screen offers: the endless maze in play, or the one after it.
    std::optional<Recipe> recipe() const;
    void keep(const Recipe& recipe);

    /// The daily puzzles that were tried. Read afresh each time.
    Diary diary() const;
    void keep(Date date, const DayResult& result);

    /// Problems to tell the player of. Each is given once.
    Notices takeNotices();
    void addNotices(const Notices& notices) {
        notices_.insert(notices_.end(), notices.begin(), notices.end());
    }

    const SaveFolder& folder() const { return folder_; }
    WriteQueue& writes() { return writes_; }

private:
    /// What `decode` makes of a file, if there is one.
    template <class Decode>
    auto read(std::string_view file, Decode decode) const {
        std::optional<std::invoke_result_t<Decode, const SaveFolder::Json&>> value;
        folder_.read(
            file, [&](const SaveFolder::Json& fields) { value = decode(fields); }, notices_);
        return value;
    }
    /// Queues a change to a file, under a key that defaults to the file's name.
    void update(std::string_view file, SaveFolder::Decode check,
                std::function<void(SaveFolder::Json&)> change, const std::string& key = {});

    SaveFolder folder_;
    mutable Notices notices_;
    std::set<std::string> noticed_;
    Settings settings_;
    std::map<std::string, UnwrittenRecord> unwritten_;
    std::optional<Recent> recent_;
    std::optional<Recipe> recipe_;
    /// What this copy has added, which may not be on the disk yet.
    Diary diary_;
    // Last, so that it finishes its writes while the rest still stands.
    WriteQueue writes_;
};

}  // namespace clew
