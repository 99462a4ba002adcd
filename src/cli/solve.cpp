#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/search_view.hpp"
#include "cli/subcommands.hpp"
#include "game/editor/route_words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/lab/narration.hpp"
#include "maze/best_build.hpp"
#include "maze/breadth_first.hpp"
#include "maze/order_ranking.hpp"
#include "maze/queue_search.hpp"
#include "maze/wall_follower.hpp"
#include "notation/build_text.hpp"

namespace clew::cli {
namespace {

std::optional<std::size_t> shortestIfSolved(const Board& board, bool solved) {
    return solved ? withProgress("Finding the shortest route", measuringShortest(board)) : std::nullopt;
}

std::optional<BestBuild> bestIfBuilding(const Board& board, Strategy strategy) {
    const auto findingBest = kindOf(board.header()).findingBestBuild;
    return findingBest != nullptr ? withProgress("Finding the best build", findingBest(board, strategy))
                                  : std::nullopt;
}

std::unique_ptr<ShownSearch> searchToPrint(const Board& board, SearchPlan plan) {
    return withProgress("Solving", ShownSearch::making(board, plan, std::nullopt));
}

/// Only the wall follower can miss a way out.
bool mayHaveWayOut(SearchPlan plan, const Solution& solution) {
    return solution.solved || plan.algorithm == Algorithm::WallFollower;
}

std::string countsOf(const ShownSearch& search) {
    const auto [algorithm, strategy] = search.plan();
    const Solution& solution = search.cursor().solution();
    std::string counts = algorithm == Algorithm::Backtracker
                             ? fmt::format("Solver steps  {} (order {}{})\n", solution.steps,
                                           spell(strategy.order), strategy.peek ? ", peek" : "")
                             : fmt::format("Steps         {} ({}, order {})\n", solution.steps,
                                           infoOf(algorithm).name, spell(strategy.order));
    if (solution.solved) counts += fmt::format("Route (*)     {}\n", solution.route.size());
    return counts +
           search.visit([&](const Cursor&) { return fmt::format("Dead ends (x) {}\n", solution.deadEnds); },
                        [&](const QueueCursor& queue) {
                            return fmt::format(
                                "Others (x)    {}\nWaiting (+)   {}\n",
                                solution.steps - solution.route.size() - (solution.solved ? 1 : 0),
                                queue.search().waiting());
                        });
}

bool printPicture(const Board& board, SearchPlan plan, bool inDigits, Console& console) {
    const auto search = searchToPrint(board, plan);
    const Solution& solution = search->cursor().solution();
    search->seek(solution.steps);
    if (inDigits) printDigits(console, board.grid(), search->overlay());
    if (inDigits) return solution.solved;

    const auto shortest = shortestIfSolved(board, mayHaveWayOut(plan, solution));

    printGrid(console, board.grid(), search->overlay(), Console::wantsColour());
    console.print(solution.solved ? "\n"
                  : shortest      ? fmt::format("\n{}\n", explain(*search).sentence)
                                  : "\nThere is no way out.\n");
    console.print(countsOf(*search));
    if (shortest) console.print(fmt::format("Shortest      {}\n", *shortest));
    // Such a route crosses or touches itself too often to be read from the picture.
    if (solution.solved && board.isIntricate())
        console.print(fmt::format("Moves         {}\n", spell(solution.route)));
    console.flush();
    if (const auto best = bestIfBuilding(board, plan.strategy)) {
        console.print(fmt::format("Best          {} (walls: {})\n", best->steps,
                                  best->walls.empty() ? "none" : writeBuild(best->walls)));
    }
    return solution.solved;
}

bool printShortest(const Board& board, Order order, Console& console) {
    const RouteFacts routes = withProgress("Finding the shortest routes", findingRouteFacts(board, order));
    printGrid(console, board.grid(), stopsOf(board, routes), Console::wantsColour());
    if (!routes.shortest) console.print("\nThere is no way out.\n");
    if (!routes.shortest) return false;
    std::string moves;
    for (const Edge edge : routes.route) moves += letterOf(edge.move);
    console.print(fmt::format("\nShortest (*)  {}\nMoves         {}\nRoutes        {}\nPartings (+)  {}\n",
                              *routes.shortest, moves, routesInWords(routes), routes.branchings.size()));
    return true;
}

bool printSolutionJson(const Board& board, SearchPlan plan, Console& console) {
    const Strategy strategy = plan.strategy;
    const bool backtracks = plan.algorithm == Algorithm::Backtracker;
    // The backtracker is quicker unrecorded.
    const Solution solution = backtracks ? withProgress("Solving", solving(board, strategy))
                                         : withProgress("Solving", searching(board, plan))->solution();
    std::optional<std::vector<Direction>> shortest;
    if (mayHaveWayOut(plan, solution))
        shortest = withProgress("Finding the shortest route", findingShortestRoute(board, strategy.order));
    Json facts{{"rows", board.grid().rows()},
               {"cols", board.grid().cols()},
               {"start", toJson(board.cell(board.start()))},
               {"order", spell(strategy.order)},
               {"peek", strategy.peek && backtracks},
               {"solved", solution.solved},
               {"steps", solution.steps},
               {"dead_ends", hasQueue(plan.algorithm) ? Json() : Json(solution.deadEnds)},
               {"shortest", shortest ? Json(shortest->size()) : Json()}};
    if (!backtracks) facts["algorithm"] = infoOf(plan.algorithm).name;
    if (kindOf(board.header()).findingBestBuild != nullptr) {
        const auto best = bestIfBuilding(board, strategy);
        facts["best"] = best ? Json(best->steps) : Json();
        Json& walls = facts["best_walls"] = best ? Json::array() : Json();
        for (const Cell wall : best.value_or(BestBuild()).walls) walls.push_back(toJson(wall));
    }
    // Exits and routes can run to millions and need no escaping, so they go straight out.
    console.print(trimEnd(jsonLine(facts), "}\n"));
    std::string_view before = R"(,"exits":[)";
    for (const Cell exit : board.exits()) {
        console.print(fmt::format("{}[{},{}]", std::exchange(before, ","), exit.row, exit.col));
    }
    console.print(R"(],"route":)");
    console.print(solution.solved ? '"' + spell(solution.route) + '"' : "null");
    console.print(R"(,"shortest_route":)");
    console.print(shortest ? '"' + spell(*shortest) + '"' : "null");
    console.print("}\n");
    return solution.solved;
}

class Solve : public Subcommand {
public:
    Usage usage() override {
        return Usage{
            "solve",
            "Print the solver's route, its dead ends and the counts",
            {"clew solve level.maze", "clew solve maze.csv --digits --order RDLU --peek",
             "clew solve level.maze --trace --frames | less", "clew solve level.maze --algorithm a-star",
             "clew solve maze.txt --wall '*' --start 1,1 --exit 7,9 --json"}}
            .add(level_.parameters())
            .add(search_.parameters())
            .add({flag("--json", json_, "Print one JSON object"),
                  flag("--digits", digits_, "Print the classic table of 0, 1, 2 and 3", {"--json"}),
                  flag("--trace", trace_, "Print a line for each step", {"--json"}),
                  flag("--frames", frames_, "Trace, with the grid after each line", {"--json"}),
                  flag("--all-orders", allOrders_, "Compare the 24 orders",
                       {"--order", "--algorithm", "--digits", "--trace", "--frames"}),
                  flag("--shortest", shortest_, "Show the shortest route instead",
                       {"--json", "--digits", "--trace", "--frames", "--all-orders", "--algorithm", "--peek",
                        "--no-peek"})});
    }

    Status run(Console& console) override {
        if (digits_ && trace_ && !frames_) {
            console.error("clew", "--trace prints no grid for --digits to apply to",
                          "add --frames, or drop one of them");
            return Status::Trouble;
        }
        if (!search_.check(console)) return Status::Trouble;
        const auto board = level_.load(console);
        if (!board) return Status::Trouble;
        return print(*board, search_.over(board->header().strategy), console) ? Status::Yes : Status::No;
    }

private:
    /// Each way of printing returns whether it found a way out.
    bool print(const Board& board, SearchPlan plan, Console& console) const {
        if (shortest_) return printShortest(board, plan.strategy.order, console);
        if (allOrders_) return printOrders(board, plan.strategy.peek, console);
        if (trace_ || frames_) return printTrace(board, plan, console);
        if (json_) return printSolutionJson(board, plan, console);
        return printPicture(board, plan, digits_, console);
    }

    bool printTrace(const Board& board, SearchPlan plan, Console& console) const {
        const auto search = searchToPrint(board, plan);
        const bool colour = Console::wantsColour();
        search->playback().onStep([&](const Cursor::Event& event) {
            const Cell cell = board.cell(event.position);
            console.print(search->visit(
                [&](const QueueCursor& queue) {
                    return fmt::format("take {} {} {} {}", cell.row, cell.col,
                                       queue.search().movesTo(event.position), queue.search().waiting());
                },
                [&](const Cursor& cursor) {
                    return fmt::format("{} {} {} {} {}",
                                       event.kind == Cursor::Event::Kind::Push ? "push" : "pop", cell.row,
                                       cell.col, letterOf(event.edge.move), cursor.stack().size());
                }));
            if (board.hasMinotaur()) {
                const Cell he = board.minotaur(event.position);
                console.print(fmt::format(" {} {}", he.row, he.col));
            }
            console.print("\n");
            if (frames_ && digits_) printDigits(console, board.grid(), search->overlay());
            if (frames_ && !digits_) printGrid(console, board.grid(), search->overlay(), colour);
        });
        const SearchCursor& cursor = search->cursor();
        while (!cursor.atEnd() && console.isOpen()) search->seek(cursor.played() + 1);
        return cursor.solution().solved;
    }

    bool printOrders(const Board& board, bool peek, Console& console) const {
        const std::vector<OrderResult> results =
            withProgress("Solving in every order", rankingOrders(board, peek));
        const bool solved = results.front().routeLength.has_value();
        Json rows = Json::array();
        std::string table = "order      steps  dead ends      route\n";
        for (const auto& [order, steps, deadEnds, length] : results) {
            rows.push_back({{"order", spell(order)},
                            {"steps", steps},
                            {"dead_ends", deadEnds},
                            {"route_length", toJson(length)}});
            table += fmt::format("{}  {:>10} {:>10} {:>10}\n", spell(order), steps, deadEnds,
                                 length ? std::to_string(*length) : "none");
        }
        if (json_) {
            table = jsonLine({{"solved", solved},
                              {"peek", peek},
                              {"shortest", toJson(shortestIfSolved(board, solved))},
                              {"orders", rows}});
        }
        console.print(table);
        return solved;
    }

    LevelInput level_;
    SearchOptions search_;
    bool json_ = false;
    bool digits_ = false;
    bool trace_ = false;
    bool frames_ = false;
    bool allOrders_ = false;
    bool shortest_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> solveCommand() {
    return std::make_unique<Solve>();
}

}  // namespace clew::cli
