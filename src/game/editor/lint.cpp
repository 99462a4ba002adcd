#include "game/editor/lint.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/kinds/level_kind.hpp"
#include "notation/flaws.hpp"
#include "notation/header.hpp"

namespace clew {
namespace {

void findDoorsWithoutKeys(const Grid& grid, Lint& lint) {
    std::array<std::vector<Cell>, keyKinds> doors;
    Keys keys = 0;
    grid.forEachFeature([&](Cell cell, Tile tile) {
        if (isDoor(tile)) doors[kindOf(tile)].push_back(cell);
        if (isKey(tile)) keys |= keyOf(tile);
    });
    for (int kind = 0; kind < keyKinds; ++kind) {
        if (doors[kind].empty() || (keys & keyOf(keyTile(kind))) != 0) continue;
        lint.warn(Finding::Kind::DoorWithoutKey,
                  fmt::format("door '{}' at {} has no key", symbolOf(doorTile(kind)), spell(doors[kind][0])),
                  fmt::format("add the key '{}', or make the door a wall", symbolOf(keyTile(kind))),
                  doors[kind]);
    }
}

/// The findings that need no search.
void findOversights(const Level& level, Lint& lint) {
    findDoorsWithoutKeys(level.grid, lint);
    for (const HeaderField& field : level.header.unknownFields) {
        lint.warn(Finding::Kind::UnknownField, unknownFieldMessage(field.name),
                  unknownFieldAdvice(field.name));
    }
}

std::string outOfReach(const std::vector<Cell>& cells, std::string_view noun) {
    return fmt::format("{} cannot be reached, {}at {}", counted(cells.size(), noun),
                       cells.size() > 1 ? "the first " : "", spell(cells[0]));
}

void findUnreachable(const Survey& survey, Lint& lint) {
    const std::vector<Cell>& exits = survey.unreachableExits;
    const std::vector<Cell>& floor = survey.unreachable;
    if (survey.thread == Effect::BarsTheWay) {
        lint.findings.push_back({{Severity::Error, "there is no way out: the solid thread blocks every run",
                                  "open a second way, or delete 'thread'"},
                                 Finding::Kind::NoWayOut});
        return;
    }
    if (survey.minotaur == Effect::BarsTheWay) {
        lint.findings.push_back({{Severity::Error, "there is no way out: the Minotaur catches every run",
                                  "move him, or add a wall that he can be lured behind"},
                                 Finding::Kind::NoWayOut});
        return;
    }
    if (!survey.stats.shortest) {
        lint.findings.push_back(
            {{Severity::Error, "there is no way out: no exit can be reached from the start",
              "open a way to an exit", exits},
             Finding::Kind::NoWayOut});
        return;
    }
    if (!exits.empty()) {
        lint.warn(Finding::Kind::UnreachableExit, outOfReach(exits, "exit"), "open a way there, or remove it",
                  exits);
    }
    if (!floor.empty()) {
        lint.warn(Finding::Kind::UnreachableFloor, outOfReach(floor, "floor tile"),
                  "open a way there, or fill it with wall", {floor[0]});
    }
}

}  // namespace

Task<Lint> linting(const Board& board) {
    Survey survey = co_await surveying(board);
    Lint result{.stats = survey.stats};
    const LevelKind& kind = kindOf(board.header());
    if (!kind.wastesUnreachable(board)) survey.unreachable.clear();
    findUnreachable(survey, result);
    if (survey.minotaur == Effect::Idle) {
        result.warn(Finding::Kind::IdleMinotaur,
                    "the Minotaur changes nothing: the shortest route is as long without him",
                    "put him where he can cut off the way out", {board.minotaur(board.start())});
    }
    if (survey.thread == Effect::Idle) {
        result.warn(Finding::Kind::IdleThread,
                    "the solid thread changes nothing: the shortest route is as long with a loose one",
                    "let it stop a slide, fence in the Minotaur or cut off a way back");
    }
    result.unreachable = std::move(survey.unreachable);
    result.routes = std::move(survey.routes);
    if (kind.addingQuickLint != nullptr) co_await kind.addingQuickLint(board, result);
    findOversights(board.level(), result);
    co_return result;
}

Task<Lint> addingBest(Lint lint, const Board& board) {
    if (const auto adding = kindOf(board.header()).addingSlowLint) co_await adding(board, lint);
    co_return lint;
}

Lint lintUnplayable(const Level& level, std::span<const Flaw> flaws) {
    Lint result;
    for (const Flaw& flaw : flaws) result.findings.push_back({describe(flaw, level), Finding::Kind::Flaw});
    findOversights(level, result);
    return result;
}

ReadOptions withLint(ReadOptions options, Lint& lint) {
    options.inspect = [&lint](const Board& board) {
        lint = addingBest(linting(board).finish(), board).finish();
        // The reader has reported these already, each at its line.
        std::erase_if(lint.findings,
                      [](const Finding& finding) { return finding.kind == Finding::Kind::UnknownField; });
        return std::vector<Remark>(lint.findings.begin(), lint.findings.end());
    };
    return options;
}

}  // namespace clew
