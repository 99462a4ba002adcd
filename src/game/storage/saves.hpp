#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include <tl/expected.hpp>

#include "game/library/daily.hpp"
#include "game/storage/recent.hpp"
#include "game/storage/record.hpp"
#include "game/storage/settings.hpp"
#include "game/storage/write_queue.hpp"
#include "generators/recipe.hpp"
#include "maze/level.hpp"

namespace clew {

/// What this copy's editors have in hand, by the names of their drafts.
using UnsavedLevels = std::map<std::string, std::shared_ptr<const Level>>;

/// The saves as one copy of the game has them, for work in the background.
struct SavesSnapshot {
    SaveFolder folder;
    std::map<std::string, UnwrittenRecord> unwritten;
    Diary diary;
    std::optional<Recipe> recipe;
    /// With its text.
    std::optional<Recent> recent;
    UnsavedLevels drafts;

    Record record(const std::string& levelId, Notices& notices) const;
    /// Of every level that has a record, on the disk or not.
    std::set<std::string> recordIds(Notices& notices) const;
    // These two write at once, and only if there is anything new.
    tl::expected<Record::Merged, std::string> merge(const std::string& levelId, const Record& brought) const;
    /// Returns how many days were new or bettered.
    tl::expected<std::size_t, std::string> merge(const Diary& brought) const;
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

    /// Read afresh each time. Its text may be missing; `recentWithText` reads that too.
    std::optional<Recent> recent() const;
    std::optional<Recent> recentWithText() const;
    void keep(Recent recent);

    /// What the new-maze screen offers: the endless maze in play, or the one after it.
    std::optional<Recipe> recipe() const;
    void keep(const Recipe& recipe);

    /// The daily puzzles that were tried. Read afresh each time.
    Diary diary() const;
    void keep(Date date, const DayResult& result);

    SavesSnapshot snapshot() const;

    /// Problems to tell the player of. Each is given once.
    Notices takeNotices();
    void addNotices(const Notices& notices) {
        notices_.insert(notices_.end(), notices.begin(), notices.end());
    }

    const SaveFolder& folder() const { return folder_; }
    WriteQueue& writes() { return writes_; }
    UnsavedLevels& drafts() { return drafts_; }

private:
    /// What `decode` makes of a file, if there is one.
    template <class Decode>
    auto read(std::string_view file, Decode decode) const {
        return folder_.decoded(file, decode, notices_);
    }
    /// Queues a change to a file, under a key that defaults to the file's name.
    void update(std::string_view file, SaveFolder::Decode check,
                std::function<void(SaveFolder::Json&)> change, const std::string& key = {});

    SaveFolder folder_;
    mutable Notices notices_;
    std::set<std::string> noticed_;
    Settings settings_;
    std::map<std::string, UnwrittenRecord> unwritten_;
    // These count only while they are unwritten.
    std::optional<Recent> recent_;
    std::optional<Recipe> recipe_;
    /// What this copy has added, which may not be on the disk yet.
    Diary diary_;
    UnsavedLevels drafts_;
    // Last, so that it finishes its writes while the rest still stands.
    WriteQueue writes_;
};

}  // namespace clew
