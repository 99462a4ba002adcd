#include "game/review.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/flaws.hpp"
#include "formats/header.hpp"
#include "formats/text.hpp"
#include "maze/difficulty.hpp"

namespace clew {
namespace {

Finding warning(Finding::Kind kind, std::string message, std::string advice, std::vector<Cell> cells = {}) {
    return {{Severity::Warning, std::move(message), std::move(advice), std::move(cells)}, kind};
}

void findDoorsWithoutKeys(const Grid& grid, std::vector<Finding>& findings) {
    std::array<std::vector<Cell>, keyKinds> doors;
    Keys keys = 0;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (isDoor(tile)) doors[kindOf(tile)].push_back(cell);
        if (isKey(tile)) keys |= keyOf(tile);
    });
    for (int kind = 0; kind < keyKinds; ++kind) {
        if (doors[kind].empty() || (keys & keyOf(keyTile(kind))) != 0) continue;
        findings.push_back(warning(
            Finding::Kind::DoorWithoutKey,
            fmt::format("door '{}' at {} has no key", symbolOf(doorTile(kind)), spell(doors[kind][0])),
            fmt::format("add the key '{}', or make the door a wall", symbolOf(keyTile(kind))), doors[kind]));
    }
}

/// The findings that need no search.
void findOversights(const Level& level, std::vector<Finding>& findings) {
    findDoorsWithoutKeys(level.grid, findings);
    for (const HeaderField& field : level.header.unknownFields) {
        findings.push_back(warning(Finding::Kind::UnknownField, unknownFieldMessage(field.name),
                                   unknownFieldAdvice(field.name)));
    }
}

std::string outOfReach(const std::vector<Cell>& cells, std::string_view noun) {
    return fmt::format("{} cannot be reached, {}at {}", counted(cells.size(), noun),
                       cells.size() > 1 ? "the first " : "", spell(cells[0]));
}

void findUnreachable(const Survey& survey, std::vector<Finding>& findings) {
    const auto& [stats, exits, floor, minotaurIsIdle, minotaurBarsTheWay, routes] = survey;
    if (minotaurBarsTheWay) {
        findings.push_back({{Severity::Error, "there is no way out: the Minotaur catches every run",
                             "move him, or add a wall that he can be lured behind"},
                            Finding::Kind::NoWayOut});
        return;
    }
    if (!stats.shortest) {
        findings.push_back({{Severity::Error, "there is no way out: no exit can be reached from the start",
                             "open a way to an exit", exits},
                            Finding::Kind::NoWayOut});
        return;
    }
    if (!exits.empty()) {
        findings.push_back(warning(Finding::Kind::UnreachableExit, outOfReach(exits, "exit"),
                                   "open a way there, or remove it", exits));
    }
    if (!floor.empty()) {
        findings.push_back(warning(Finding::Kind::UnreachableFloor, outOfReach(floor, "floor tile"),
                                   "open a way there, or fill it with wall", {floor[0]}));
    }
}

Task<std::optional<OrderResult>> findingCloserRace(const Board& board, LevelStats stats) {
    const std::vector<OrderResult> ranking = co_await rankingOrders(board, board.header().strategy.peek);
    const auto closest = closestRace(ranking, *stats.shortest);
    co_return closest && closest->steps != stats.solverSteps ? closest : std::nullopt;
}

}  // namespace

Task<Review> reviewing(const Board& board) {
    Survey survey = co_await surveying(board);
    Review result{.stats = survey.stats};
    const bool builds = isBuilding(board.header());
    // A wall can stop a slide anywhere, and so open new ground.
    if (builds && board.hasIce()) survey.unreachable.clear();
    findUnreachable(survey, result.findings);
    if (survey.minotaurIsIdle) {
        result.findings.push_back(warning(
            Finding::Kind::IdleMinotaur,
            "the Minotaur changes nothing: the shortest route is as long without him",
            "put him where he can cut off the way out", {board.grid().cell(board.start().minotaur())}));
    }
    if (!builds && survey.stats.solverSteps == survey.stats.shortest) {
        result.findings.push_back(warning(Finding::Kind::Unbeatable,
                                          "the solver cannot be beaten: it walks a shortest route",
                                          "add a dead end that it tries first, or change 'order'"));
    }
    findOversights(board.level(), result.findings);
    result.unreachable = std::move(survey.unreachable);
    result.routes = std::move(survey.routes);
    if (builds || !survey.stats.shortest) co_return result;
    result.difficulty = difficultyOf(board, result.routes);
    result.closerRace = co_await findingCloserRace(board, survey.stats);
    co_return result;
}

Task<Review> addingBest(Review review, const Board& board) {
    if (!isBuilding(board.header())) co_return review;
    review.best = co_await findingBestBuild(board);
    if (!review.best) co_return review;
    review.difficulty = difficultyOf(board, *review.best);
    if (review.best->walls.empty()) {
        review.findings.push_back(
            warning(Finding::Kind::NothingToBuild,
                    "best equals unbuilt: no wall slows the solver, so the level cannot be finished",
                    "give the solver a second way to an exit, or change 'order'"));
    }
    co_return review;
}

Review reviewUnplayable(const Level& level) {
    Review result;
    for (const Flaw& flaw : findFlaws(level))
        result.findings.push_back({describe(flaw, level), Finding::Kind::Flaw});
    findOversights(level, result.findings);
    return result;
}

ReadOptions withReview(ReadOptions options, Review& review) {
    options.inspect = [&review](const Board& board) {
        review = addingBest(reviewing(board).finish(), board).finish();
        // The reader has reported these already, each at its line.
        std::erase_if(review.findings,
                      [](const Finding& finding) { return finding.kind == Finding::Kind::UnknownField; });
        return std::vector<Remark>(review.findings.begin(), review.findings.end());
    };
    return options;
}

}  // namespace clew
