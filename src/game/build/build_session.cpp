#include "game/build/build_session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maze/breadth_first.hpp"
#include "notation/build_text.hpp"

namespace clew {
namespace {

/// Slow enough to follow each choice, unless the whole run would then drag.
constexpr Duration timeForAWatchedStep{240};
constexpr Duration longestWatchedRun{7000};

bool holds(const Build& walls, Cell cell) {
    return std::ranges::find(walls, cell) != walls.end();
}

}  // namespace

BuildSession::Walk::Walk(Board builtOn, Trace recorded)
    : board(std::move(builtOn)),
      trace(std::move(recorded)),
      search(board, {.strategy = board.header().strategy}, std::make_unique<Cursor>(board, trace),
             Line::Route) {}

BuildSession::BuildSession(Services services, LevelSource source, PuzzlePtr puzzle, PlayMode mode)
    : Session(services, std::move(source), mode, *puzzle),
      puzzle_(std::move(puzzle)),
      searching_(
          services.workers.start(holding(puzzle_, findingBestBuild(board())),
                                 [this](std::optional<BestBuild> best) { takeBest(std::move(best)); })) {
    catchUp();
}

void BuildSession::takeUpSavedRun() {
    const std::string& saved = record().unfinished;
    keeper_.takeUp(saved);
    // A save can be edited into a build that the level does not allow.
    walls_ = readBuild(saved, board()).value_or(Build());
    checkWayOut();
    isBright_ = false;
    runSince_.reset();
}

bool BuildSession::hasWall(Cell cell) const {
    return holds(walls_, cell);
}

void BuildSession::toggle(Cell cell) {
    if (!takesWall(board().grid(), cell)) return tell_(News::NoPlaceForWall);
    Build others = walls_;
    const bool lifts = std::erase(others, cell) > 0;
    lifts ? rebuild(std::move(others)) : place(cell);
    tell_(lifts ? News::Retreated : shutsWayOut_ ? News::Refused : News::Advanced);
}

void BuildSession::place(Cell cell) {
    Build walls = walls_;
    if (std::ssize(walls) == board().header().walls) {
        const auto own = std::ranges::find_if(walls, [this](Cell wall) { return !holds(given_, wall); });
        walls.erase(own != walls.end() ? own : walls.begin());
    }
    walls.push_back(cell);
    rebuild(std::move(walls));
}

void BuildSession::clear() {
    if (walls_.empty()) return;
    rebuild({});
    tell_(News::Retreated);
}

void BuildSession::undo() {
    if (earlier_.empty()) return tell_(News::Refused);
    setWalls(earlier_.back());
    earlier_.pop_back();
    tell_(News::Retreated);
}

void BuildSession::rebuild(Build walls) {
    earlier_.push_back(walls_);
    setWalls(std::move(walls));
}

void BuildSession::setWalls(Build walls) {
    skip();
    walls_ = std::move(walls);
    checkWayOut();
    isBright_ = false;
    keeper_.change({.unfinished = writeBuild(walls_)});
}

// A building level is small enough to search between two frames.
void BuildSession::checkWayOut() {
    const Board changed = built(board(), walls_);
    shutsWayOut_ = unbuilt() && !measuringShortest(changed).finish();
}

void BuildSession::go() {
    showSearch(true);
}

void BuildSession::hint() {
    skip();
    if (!std::exchange(isBright_, false)) showSearch(false);
}

Task<std::unique_ptr<BuildSession::Walk>> BuildSession::walking(PuzzlePtr puzzle, Build walls) {
    Board board = built(puzzle->board, walls);
    Trace trace = co_await recording(board, board.header().strategy);
    co_return std::make_unique<Walk>(std::move(board), std::move(trace));
}

void BuildSession::showSearch(bool isTry) {
    skip();
    services_.waiting.on("Searching…", walking(puzzle_, walls_), [this, isTry](std::unique_ptr<Walk> walk) {
        walk_ = std::move(walk);
        noteSearch(walk_->trace.solution);
        ++sceneNumber_;
        isBright_ = true;
        isTry_ = isTry;
        runSince_ = services_.schedule.now();
        partStep_ = 0;
        if (!isTry || services_.schedule.reducesMotion()) skip();
    });
}

void BuildSession::noteSearch(const Solution& solution) {
    const std::size_t steps = solution.solved ? solution.steps : 0;
    if (!walls_.empty()) keeper_.noteTry(starsFor(steps), steps, false);
}

void BuildSession::tick() {
    Schedule& schedule = services_.schedule;
    if (searching_.isPending()) {
        schedule.redraw();
        schedule.wakeAt(schedule.now() + Duration(200));
    }
    if (!runSince_) return;
    const auto steps = static_cast<Duration::rep>(walk_->trace.steps.size());
    const double share = fractionOf(
        *runSince_, std::min<Duration>(timeForAWatchedStep * steps, longestWatchedRun), schedule.now());
    double whole = 0;
    partStep_ = std::modf(share * static_cast<double>(steps), &whole);
    share < 1 ? walk_->search.seek(static_cast<std::size_t>(whole)) : skip();
    schedule.animate();
}

void BuildSession::skip() {
    if (!std::exchange(runSince_, std::nullopt)) return;
    walk_->search.seek(walk_->trace.steps.size());
    if (!isTry_) return tell_(News::Helped);
    const Solution& solution = walk_->trace.solution;
    lastTry_ = Try{walls_, solution.solved ? std::optional(solution.steps) : std::nullopt};
    std::ranges::sort(lastTry_->walls);
    judge();
}

void BuildSession::judge() {
    if (stars() == 0) return tell_(News::Refused);
    // The star that is certain is kept at once, in case the player leaves before best is known.
    RecordChange change;
    if (stars() == 3 && showsTry()) change.unfinished = "";
    keeper_.finish({writeBuild(lastTry_->walls), *lastTry_->steps, stars()}, std::move(change));
    if (best_) tell_(News::Finished);
}

void BuildSession::takeBest(std::optional<BestBuild> best) {
    best_ = std::move(best);
    if (stars() > 0) judge();
    // A build that was left before best was known has only its first star so far.
    if (auto kept = keeper_.record().best; kept && best_) {
        const int earned = starsForBuild(kept->score, *unbuilt(), best_->steps);
        if (std::exchange(kept->stars, earned) < earned) keeper_.change({.finished = kept});
    }

    if (std::exchange(awaitsNudge_, false)) nudge();
}

void BuildSession::nudge() {
    awaitsNudge_ = searching_.isPending();
    if (awaitsNudge_) return;
    const Build answer = best_ ? best_->walls : Build();
    const auto missing = std::ranges::find_if(answer, [this](Cell wall) { return !hasWall(wall); });
    if (answer.empty()) return tell_(News::NoWallToReveal);
    keeper_.change({.showsAnswer = true});
    // What the player has right already counts as given too, so that the new wall does not replace it.
    for (const Cell wall : answer) {
        const bool isGiven = hasWall(wall) || (missing != answer.end() && wall == *missing);
        if (isGiven && !holds(given_, wall)) given_.push_back(wall);
    }
    if (missing != answer.end()) place(*missing);
    tell_(News::Helped);
}

std::optional<std::size_t> BuildSession::unbuilt() const {
    return puzzle_->par.shortest ? std::optional(puzzle_->par.solverSteps) : std::nullopt;
}

std::optional<float> BuildSession::searchProgress() const {
    return searching_.isPending() ? std::optional(searching_.fraction()) : std::nullopt;
}

int BuildSession::starsFor(std::optional<std::size_t> steps) const {
    if (best_) return starsForBuild(steps, *unbuilt(), best_->steps);
    return unbuilt() && steps > unbuilt() ? 1 : 0;
}

SolverPose BuildSession::solver() const {
    if (!isBright_) return {{spotOf(board().cell(board().start()))}, board().header().strategy.order[0]};
    return solverPoseAt(*walk_->search.stackCursor(), partStep_);
}

Scene BuildSession::scene() const {
    return {.grid = &board().grid(),
            .overlay = walk_ ? &walk_->search.overlay() : nullptr,
            .keys = isBright_ ? walk_->search.scene().keys : Keys{0},
            .faint = isBright_ ? Faint::Nothing : Faint::Both};
}

}  // namespace clew
