#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace clew {

struct BestRun {
    /// Its letters, or the walls of a build, whose score is the solver's steps.
    std::string moves;
    std::size_t score = 0;
    int stars = 0;
    /// It was made after the level's answer had been shown.
    bool aided = false;

    bool beats(const BestRun& other) const;
    friend bool operator==(const BestRun&, const BestRun&) = default;
};

/// What is kept for one level.
struct Record {
    std::optional<BestRun> best;
    /// The moves of the run in progress.
    std::string unfinished;
    /// Those of a run that a restart ended, or that another copy of the game played over.
    std::string setAside;
    /// A hint, a nudge, the lab or the editor has shown the level's answer.
    bool answerShown = false;
    /// Of a dark level: what earlier runs have put on the map, and the first run that finished without that.
    std::string seen;
    std::optional<BestRun> blind;
    /// The run that is set aside was blind, and it alone has put anything on the map.
    bool asideIsBlind = false;
    /// Of a daily puzzle: it was opened before its date was over on Earth.
    bool begunOnTheDay = false;

    /// The walls of the best build stay in place, and are no run in progress.
    bool isInProgress() const;

    struct Merged {
        bool isNew = false;
        /// Runs worth keeping that there was no room for.
        std::size_t runsLeftOut = 0;
    };
    /// Adds another machine's record.
    Merged merge(const Record& brought);
    friend bool operator==(const Record&, const Record&) = default;

    /// Throws if the fields make no sense.
    static Record decode(const nlohmann::json& fields);
    void encode(nlohmann::json& fields) const;
};

bool isWorthKeeping(std::string_view moves);
/// What is set aside once `ended` ends. A few idle steps do not push out a run worth keeping.
const std::string& keptAside(const std::string& earlier, const std::string& ended);

/// What is left empty stays as it is.
struct RecordChange {
    std::optional<BestRun> finished;
    std::optional<std::string> unfinished;
    /// The unfinished run that the caller knew of.
    std::string replaces;
    std::optional<std::string> setAside;
    bool showsAnswer = false;
    /// Added to the map, after wiping it if `forgetsSeen`.
    std::string seen;
    bool forgetsSeen = false;
    /// Goes with `setAside`.
    bool asideIsBlind = false;
    std::optional<BestRun> blind;
    bool begunOnTheDay = false;
};

/// Changes that are not on the disk yet. Meanwhile another copy of the game may write the record too.
class UnwrittenRecord {
public:
    void add(RecordChange change);
    Record appliedTo(Record record) const;

private:
    RecordChange sum_;
    /// The hashes of the unfinished runs that were replaced knowingly.
    std::set<std::size_t> replaced_;
};

}  // namespace clew
