// A level that the player walks, in a race with the solver.

#include <cmath>

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/editor/route_words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/view/playback.hpp"
#include "maze/difficulty.hpp"
#include "maze/run.hpp"

namespace clew {
namespace {
namespace walked {

/// What it is worth that a door or a portal matters.
constexpr double movesForAGate = 10;

Task<std::string> counting(const Board& board) {
    const Par par = co_await measuringPar(board);
    co_return fmt::format("Solver {} · Shortest {}", grouped(par.solverSteps),
                          grouped(par.shortest.value_or(0)));
}

Task<> addingLint(const Board& board, Lint& lint) {
    const LevelStats stats = lint.stats.value();
    if (!stats.shortest) co_return;
    if (stats.solverSteps == stats.shortest)
        lint.warn(Finding::Kind::Unbeatable, "the solver cannot be beaten: it walks a shortest route",
                  "add a dead end that it tries first, or change 'order'");
    lint.difficulty = difficultyOf(board, lint.routes);
    const std::vector<OrderResult> ranking = co_await rankingOrders(board, board.header().strategy.peek);
    const auto closest = closestRace(ranking, *stats.shortest);
    if (closest && closest->steps != stats.solverSteps) lint.closerRace = closest;
}

std::optional<std::size_t> bestOf(const Lint& lint) {
    return lint.stats ? lint.stats->shortest : std::nullopt;
}

std::vector<std::string> factsOf(const Lint& lint) {
    if (!bestOf(lint)) return {};
    std::vector<std::string> facts{lint.routes.shortestRoutes == 1 ? "It has one shortest route."
                                                                   : fmt::format("It has {} shortest routes.",
                                                                                 routesInWords(lint.routes))};
    if (!lint.routes.unused.empty())
        facts.push_back(fmt::format("A shortest route can do without {}.", unusedInWords(lint.routes)));
    return facts;
}

Task<> showingBest(const Board& board, const Lint& lint, Overlay& overlay) {
    return showingShortest(board, lint.routes, overlay);
}

Task<Depth> measuringDepth(const Board& board) {
    const RouteFacts routes = co_await findingRouteFacts(board, board.header().strategy.order);
    if (!routes.shortest) co_return Depth();
    const double merit = static_cast<double>(*routes.shortest) + routes.luck -
                         std::log2(routes.shortestRoutes) -
                         movesForAGate * static_cast<double>(routes.unused.size());
    co_return Depth{merit, *routes.shortest, routes.shortestRoutes, routes.unused.size(),
                    difficultyOf(board, routes)};
}

/// A shortcut may add choices, but it is no help.
bool isWorthSuggesting(const Depth& before, const Depth& after) {
    return after.steps >= before.steps || after.unused < before.unused;
}

}  // namespace walked
}  // namespace

constinit const LevelKind walkedKind{
    .index = 0,
    .searchIsAnswer = true,
    .startsSolver = false,
    .words = {.solverSteps = "Solver",
              .best = "Shortest",
              .ties = "Routes",
              .bestTab = "Shortest",
              .bestTip = "The shortest route. Dots show where others part from it",
              .otherGain = "More ways to go wrong"},
    .captionOf = [](const Header&) { return std::string(); },
    .worksheetTaskOf = [](const Header&) -> std::string {
        return "Number the tiles in the order of their first visits, with 0 for the start, and draw the "
               "route.";
    },
    .counting = walked::counting,
    .findingBestBuild = nullptr,
    .wastesUnreachable = [](const Board&) { return true; },
    .addingQuickLint = walked::addingLint,
    .addingSlowLint = nullptr,
    .bestOf = walked::bestOf,
    .factsOf = walked::factsOf,
    .showingBest = walked::showingBest,
    .measuringDepth = walked::measuringDepth,
    .isWorthSuggesting = walked::isWorthSuggesting};

}  // namespace clew
