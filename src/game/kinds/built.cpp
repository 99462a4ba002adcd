// A level on which the player builds walls to slow the solver.

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/view/playback.hpp"
#include "maze/difficulty.hpp"

namespace clew {
namespace {
namespace building {

std::string wallsOf(const Header& header) {
    return plural(header.walls, "{} wall", "{} walls");
}

std::string captionOf(const Header& header) {
    const Order& order = header.strategy.order;
    return fmt::format("Place {} to slow the solver, which tries {}, {}, {}, {}.", wallsOf(header),
                       nameOf(order[0]), nameOf(order[1]), nameOf(order[2]), nameOf(order[3]));
}

std::string worksheetTaskOf(const Header& header) {
    return fmt::format("Place {} so that this search takes as many steps as it can. A way out must remain.",
                       wallsOf(header));
}

Task<std::string> counting(const Board& board) {
    const Solution unbuilt = co_await solving(board, board.header().strategy);
    const std::optional<BestBuild> best = co_await findingBestBuild(board);
    co_return fmt::format("{} · From {} steps to {}", wallsOf(board.header()), grouped(unbuilt.steps),
                          grouped(best ? best->steps : 0));
}

Task<> addingBest(const Board& board, Lint& lint) {
    lint.best = co_await findingBestBuild(board);
    if (!lint.best) co_return;
    lint.difficulty = difficultyOf(board, *lint.best);
    if (lint.best->walls.empty())
        lint.warn(Finding::Kind::NothingToBuild,
                  "best equals unbuilt: no wall slows the solver, so the level cannot be finished",
                  "give the solver a second way to an exit, or change 'order'");
}

std::vector<std::string> factsOf(const Lint& lint) {
    if (!lint.best || lint.best->walls.empty()) return {};
    return {plural(lint.best->ties, "One build is the best.", "{} builds tie for the best.")};
}

Task<> showingBest(const Board& board, const Lint& lint, Overlay& overlay) {
    if (!lint.best) co_return;
    const Board best = built(board, lint.best->walls);
    co_await showingSolution(best, overlay);
}

Task<Depth> measuringDepth(const Board& board) {
    const std::optional<BestBuild> best = co_await findingBestBuild(board);
    if (!best) co_return Depth();
    const Solution unbuilt = co_await solving(board, board.header().strategy);
    co_return Depth{static_cast<double>(best->steps - unbuilt.steps), best->steps, best->ties, 0,
                    difficultyOf(board, *best)};
}

}  // namespace building
}  // namespace

constinit const LevelKind builtKind{
    .index = 1,
    .searchIsAnswer = false,
    .startsSolver = true,
    .words = {.solverSteps = "No walls",
              .best = "Best",
              .ties = "Best builds",
              .bestTab = "Best walls",
              .bestTip = "A best build, and the solver's walk on it",
              .otherGain = "Fewer steps with no walls"},
    .captionOf = building::captionOf,
    .worksheetTaskOf = building::worksheetTaskOf,
    .counting = building::counting,
    .findingBestBuild =
        [](const Board& board, Strategy strategy) {
            return findingBestBuild(board, strategy, board.header().walls);
        },
    // A wall can stop a slide anywhere, and so open new ground.
    .wastesUnreachable = [](const Board& board) { return !board.hasIce(); },
    .addingQuickLint = nullptr,
    .addingSlowLint = building::addingBest,
    .bestOf = [](const Lint& lint) { return lint.best ? std::optional(lint.best->steps) : std::nullopt; },
    .factsOf = building::factsOf,
    .showingBest = building::showingBest,
    .measuringDepth = building::measuringDepth,
    .isWorthSuggesting = [](const Depth&, const Depth&) { return true; }};

}  // namespace clew
