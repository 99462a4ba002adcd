#pragma once

#include <functional>

#include "game/loop/workers.hpp"
#include "game/session/record_keeper.hpp"

namespace clew {

/// The playing of one level, of either kind: resuming, saving, help, finishing and records. A screen shows
/// it, sends it actions and hears its news.
class Session {
public:
    struct Services {
        Saves& saves;
        Workers& workers;
        Waiting& waiting;
        Schedule& schedule;
    };

    /// What a screen may want to sound or say.
    enum class News {
        /// A step, or a wall that was placed.
        Advanced,
        /// A step or a wall that was taken back.
        Retreated,
        Refused,
        Caught,
        Slid,
        TookKey,
        PassedDoor,
        TookPortal,
        StuckMinotaur,
        Helped,

        NoPlaceForWall,
        NoWallToReveal,
        SetAside,
        BroughtBack,
        PlayedElsewhere,
        Finished
    };

    /// How high the stack is that its sounds follow: the thread's, or the walls'.
    virtual std::size_t depth() const = 0;
    /// That of the solver's stack, while it is seen searching.
    virtual std::optional<std::size_t> searchDepth() const = 0;

    virtual ~Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void onNews(std::function<void(News)> listener) { tell_ = std::move(listener); }
    /// Takes up the level's saved run, if it was played on elsewhere.
    void catchUp();
    virtual void tick() = 0;
    /// Saves now what would be saved in a moment.
    virtual void save() {}

    virtual const PuzzlePtr& puzzle() const = 0;
    LevelSource& source() { return keeper_.source(); }
    const RecordKeeper& keeper() const { return keeper_; }
    const Record& record() const { return keeper_.record(); }

protected:
    Session(Services services, LevelSource source, PlayMode mode, const Puzzle& puzzle)
        : services_(services), keeper_(services.saves, std::move(source), mode, puzzle) {}

    /// Goes over to the record's unfinished run, which is not the one that it knows.
    virtual void takeUpSavedRun() = 0;

    Services services_;
    RecordKeeper keeper_;
    std::function<void(News)> tell_ = [](News) {};
};

}  // namespace clew
