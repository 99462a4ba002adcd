#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/storage/save_folder.hpp"
#include "game/storage/settings.hpp"
#include "game/storage/write_queue.hpp"
#include "generators/recipe.hpp"

namespace clew {

struct BestRun {
    std::string moves;
    std::size_t score = 0;
    int stars = 0;

    bool beats(const BestRun& other) const {
        return stars != other.stars ? stars > other.stars : score < other.score;
    }

    friend bool operator==(const BestRun&, const BestRun&) = default;
};

/// What is kept for one level.
struct Record {
    std::optional<BestRun> best;
    /// The moves of the run in progress.
    std::string unfinished;
};

/// The level that Continue opens: a file, perhaps in a pack, or else the level's own text.
struct Recent {
    std::string title;
    std::filesystem::path file;
    std::filesystem::path pack;
    std::string text;
};

/// Records, settings and the place to continue from. A change holds at once for this copy of the game,
/// whether or not the disk takes it, and is written in the background. See docs/saves.md.
class Saves {
public:
    /// `wake` is called, on any thread, when there is a notice to take.
    Saves(const std::filesystem::path& folder, std::function<void()> wake);
    ~Saves();
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;

    const Settings& settings() const { return settings_; }
    void keep(const Settings& settings);

    Record record(const std::string& levelId) const;
    void keepUnfinished(const std::string& levelId, std::string moves);
    /// Ends the unfinished run. Returns whether this run is the best so far.
    bool keepFinished(const std::string& levelId, BestRun run);

    /// Its text may be missing; `recentWithText` reads that too.
    const std::optional<Recent>& recent() const { return recent_; }
    std::optional<Recent> recentWithText() const;
    void keep(Recent recent);

    /// What the new-maze screen offers: the endless maze in play, or the one after it.
    std::optional<Recipe> recipe() const;
    void keep(const Recipe& recipe);

    /// Problems to tell the player of. Each is given once.
    std::vector<std::string> takeNotices();

    /// Empty where there is nowhere to save.
    const std::filesystem::path& path() const { return path_; }
    const SaveFolder& folder() const { return folder_; }
    WriteQueue& writes() { return writes_; }

private:
    void notice(std::string text);
    /// Call with the mutex held.
    void writeRecords();

    std::filesystem::path path_;
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::set<std::string> noticed_;
    std::vector<std::string> notices_;
    std::map<std::string, BestRun> bests_;
    std::map<std::string, std::string> unfinished_;
    /// Levels whose records the disk refused. They are tried again with the next record, and at the end.
    std::set<std::string> unwritten_;
    SaveFolder folder_;
    Settings settings_;
    std::optional<Recent> recent_;
    std::optional<Recipe> recipe_;
    // Last, so that it finishes its writes while the rest still stands.
    WriteQueue writes_;
};

}  // namespace clew
