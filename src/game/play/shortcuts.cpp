#include "game/play/shortcuts.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "maze/breadth_first.hpp"

namespace clew {
namespace {

/// One key press or click goes no further than this, on any level.
constexpr std::size_t longestRun = 5'000;
constexpr std::size_t widestSearch = 200'000;
/// So near the ball, finding the way is no part of the puzzle.
constexpr int withinReach = 4;

/// The tiles that the player reaches by running to a fork or by keeping straight on.
std::unordered_set<TileIndex> passagesFrom(const Board& board, Position from) {
    std::unordered_set<TileIndex> tiles;
    for (const Direction direction : allDirections) {
        Position at = from;
        for (const Action action : runToFork(board, from, direction)) {
            at = board.after(at, *directionOf(action));
            tiles.insert(board.tile(at));
        }
        at = board.after(from, direction);
        while (!isSpecial(board.grid()[board.tile(at)]) && at != board.after(at, direction)) {
            at = board.after(at, direction);
            tiles.insert(board.tile(at));
        }
    }
    return tiles;
}

std::vector<Action> overKnownGround(const Play& play, TileIndex target) {
    const Board& board = play.board();
    const Overlay& overlay = *play.scene().overlay;
    const Position start = play.run().position();
    const Cell ball = board.cell(start);
    const auto passages = passagesFrom(board, start);
    const auto isKnown = [&](TileIndex tile) {
        if (overlay.has(tile, decal::trodden)) return true;
        const bool isNear = tilesApart(board.grid().cell(tile), ball) <= withinReach;
        // Once it is scouted, a dark level is as good as lit.
        return play.isOnMap(tile) &&
               (isNear || passages.contains(tile) || (play.scene().dark && play.isBlind()));
    };
    // The pointer asks at every tile that it crosses, so a hopeless search is not begun.
    if (board.grid()[target] == Tile::Wall || (!isKnown(target) && !isPortal(board.grid()[target])))
        return {};

    const auto isTarget = [&](Position at) {
        // A click on either end of a portal means the move into it.
        return board.tile(at) == target ||
               (isPortal(board.grid()[target]) && board.grid()[board.tile(at)] == board.grid()[target]);
    };
    std::vector<Action> actions;
    for (const Direction move : shortestRouteWithin(
             board, start, [&](Position at) { return isKnown(board.tile(at)); }, isTarget, widestSearch))
        actions.push_back(actionOf(move));
    return actions;
}

/// Exactly the moves of the hint or nudge: cutting a hint's corners would beat the solver for the player.
std::vector<Action> alongAdvice(const Play& play, TileIndex target) {
    std::vector<Action> actions = play.advice(longestRun);
    const std::vector<RunStep> runSteps = runStepsOf(play.board(), play.run(), actions);
    const auto last = std::ranges::find(runSteps, target, [](const RunStep& runStep) {
        return (runStep.kind == RunStep::Kind::WindsBack ? runStep.move.before : runStep.move.after).tile();
    });
    actions.resize(last != runSteps.end() ? last - runSteps.begin() + 1 : 0);
    return actions;
}

std::vector<Action> windBackTo(const Board& board, const Run& run, TileIndex target) {
    const auto thread = run.thread();
    const auto found = std::find_if(thread.rbegin(), thread.rend(),
                                    [&](Position position) { return board.tile(position) == target; });
    if (found == thread.rend()) return {};
    std::vector<Action> actions(found - thread.rbegin(), Action::WindBack);
    return actions;
}

/// A click in line with the ball, on ice or in the dark, means one move that way.
std::vector<Action> oneMoveTowards(Cell from, Cell target) {
    if (from.row == target.row) return {target.col < from.col ? Action::Left : Action::Right};
    if (from.col == target.col) return {target.row < from.row ? Action::Up : Action::Down};
    return {};
}

/// With the Minotaur, going back a tile is a choice like any other. A caught move is made, to show why.
std::vector<Move> runToChoice(const Board& board, Position from, Direction direction) {
    std::vector<Move> moves{board.move(from, direction)};
    for (std::unordered_set<Position> passed{from}; moves.size() < longestRun;) {
        const Move last = moves.back();
        const auto leadsOn = [&](Direction way) {
            const Position next = board.after(last.to, way);
            return next != last.to && next != last.from;
        };
        const auto* way = std::ranges::find_if(allDirections, leadsOn);
        const bool ends =
            !passed.insert(last.to).second || board.isExit(last.to) || way == allDirections.end();
        if (ends || *way == opposite(last.direction) || board.isRealChoice(last.to, last.from)) break;
        moves.push_back(board.move(last.to, *way));
    }
    return moves;
}

std::vector<Action> actionsOf(std::span<const Move> moves) {
    std::vector<Action> actions;
    for (const Move& move : moves) actions.push_back(actionOf(move.direction));
    return actions;
}

/// The shortest run to the tile that passes no real choice, or else one move towards it.
std::vector<Action> withoutChoosing(const Board& board, Position from, Cell target) {
    std::vector<Action> best;
    for (const Direction way : allDirections) {
        const std::vector<Move> run = runToChoice(board, from, way);
        const auto last = std::ranges::find(run, board.grid().index(target), &Move::stop);
        if (last != run.end() && (best.empty() || last - run.begin() < std::ssize(best) - 1))
            best = actionsOf({run.begin(), last + 1});
    }
    return best.empty() ? oneMoveTowards(board.cell(from), target) : best;
}

}  // namespace

std::vector<Action> runToFork(const Board& board, Position from, Direction direction) {
    if (board.hasMinotaur()) return actionsOf(runToChoice(board, from, direction));
    std::vector<Action> actions;
    for (Position at = from; actions.size() < longestRun;) {
        const Position next = board.after(at, direction);
        if (next == at) break;
        actions.push_back(actionOf(direction));
        if (next == from || board.isExit(next) || isSpecial(board.grid()[board.tile(next)])) break;

        const auto leadsOn = [&](Direction way) {
            return way != opposite(direction) && board.after(next, way) != next;
        };
        if (std::ranges::count_if(allDirections, leadsOn) != 1) break;
        direction = *std::ranges::find_if(allDirections, leadsOn);
        at = next;
    }
    return actions;
}

std::vector<Action> walkTo(const Play& play, Cell target) {
    const Grid& grid = play.board().grid();
    const Cell from = play.board().cell(play.run().position());
    if (!grid.contains(target) || target == from) return {};
    if (play.board().isIntricate()) return withoutChoosing(play.board(), play.run().position(), target);
    std::vector<Action> actions = alongAdvice(play, grid.index(target));
    if (actions.empty()) actions = overKnownGround(play, grid.index(target));
    if (actions.empty()) actions = windBackTo(play.board(), play.run(), grid.index(target));
    if (actions.empty() && (grid.at(target) == Tile::Ice || play.scene().dark))
        actions = oneMoveTowards(from, target);
    return actions;
}

}  // namespace clew
