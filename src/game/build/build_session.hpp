#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/session/session.hpp"
#include "game/view/poses.hpp"
#include "game/view/scene.hpp"
#include "game/view/shown_search.hpp"
#include "maze/best_build.hpp"

namespace clew {

/// A level that is built on: the walls, the tries and help. Best is worked out in the background meanwhile.
class BuildSession final : public Session {
public:
    /// A build that the player has let the solver run on.
    struct Try {
        Build walls;
        /// Empty where it left no way out.
        std::optional<std::size_t> steps;
    };

    BuildSession(Services services, LevelSource source, PuzzlePtr puzzle, PlayMode mode);

    /// Lifts the wall there, or places one. With none left, it moves the oldest.
    void toggle(Cell cell);
    void clear();
    void undo();
    /// Lets the solver run on the present build.
    void go();
    /// Ends that run at once.
    void skip();
    /// Shows the solver's search on the present build, or fades it.
    void hint();
    /// Places one more wall of a best build, as soon as that is known.
    void nudge();
    /// The player has been shown this search of the present build, which on a daily puzzle is a try.
    void noteSearch(const Solution& solution);
    void tick() override;
    std::size_t depth() const override { return walls_.size(); }
    std::optional<std::size_t> searchDepth() const override {
        return isRunning() ? std::optional(walk_->search.stackCursor()->stack().size()) : std::nullopt;
    }

    const PuzzlePtr& puzzle() const override { return puzzle_; }
    const Board& board() const { return puzzle_->board; }
    /// Oldest first.
    const Build& walls() const { return walls_; }
    bool hasWall(Cell cell) const;
    /// The walls leave no way out, though there was one.
    bool shutsWayOut() const { return shutsWayOut_; }
    /// The walls that nudges have given away.
    const Build& given() const { return given_; }
    /// Empty where there is no way out.
    std::optional<std::size_t> unbuilt() const;
    std::optional<std::size_t> best() const { return best_ ? std::optional(best_->steps) : std::nullopt; }
    /// From 0 to 1, while best is being worked out.
    std::optional<float> searchProgress() const;
    bool awaitsNudge() const { return awaitsNudge_; }

    const std::optional<Try>& lastTry() const { return lastTry_; }
    /// Of the last try. Until best is known, one is the most.
    int stars() const { return lastTry_ ? starsFor(lastTry_->steps) : 0; }
    bool isRunning() const { return runSince_.has_value(); }
    /// How far the solver has got in the search on the map.
    std::size_t stepsShown() const { return walk_->search.cursor().played(); }
    /// The search on the map is that of the present build, in full colour.
    const Trace* searchInView() const { return isBright_ ? &walk_->trace : nullptr; }
    bool showsTry() const { return isBright_ && !isRunning() && isTry_; }
    SolverPose solver() const;
    Scene scene() const;
    /// Changes whenever the scene's overlay is another one.
    unsigned sceneNumber() const { return sceneNumber_; }

private:
    /// The solver's search on one build.
    struct Walk {
        Walk(Board builtOn, Trace recorded);

        Board board;
        Trace trace;
        ShownSearch search;
    };

    static Task<std::unique_ptr<Walk>> walking(PuzzlePtr puzzle, Build walls);
    void takeUpSavedRun() override;
    void showSearch(bool isTry);
    void takeBest(std::optional<BestBuild> best);
    int starsFor(std::optional<std::size_t> steps) const;
    void judge();
    void place(Cell cell);
    void rebuild(Build walls);
    void setWalls(Build walls);
    void checkWayOut();

    PuzzlePtr puzzle_;
    Build walls_;
    std::vector<Build> earlier_;
    Build given_;
    Workers::Ticket searching_;
    std::optional<BestBuild> best_;
    bool awaitsNudge_ = false;
    std::optional<Try> lastTry_;
    std::unique_ptr<Walk> walk_;
    unsigned sceneNumber_ = 0;
    bool shutsWayOut_ = false;
    bool isTry_ = false;
    bool isBright_ = false;
    std::optional<Time> runSince_;
    /// How far the solver is into its next step.
    double partStep_ = 0;
};

}  // namespace clew
