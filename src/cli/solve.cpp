#include <algorithm>

#include <fmt/format.h>

#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/search_view.hpp"
#include "cli/subcommands.hpp"
#include "formats/build_text.hpp"
#include "formats/text.hpp"
#include "game/route_words.hpp"
#include "maze/best_build.hpp"
#include "maze/breadth_first.hpp"
#include "maze/order_ranking.hpp"

namespace clew::cli {
namespace {

std::optional<std::size_t> shortestIfSolved(const Board& board, bool solved) {
    return solved ? withProgress("Finding the shortest route", measuringShortest(board)) : std::nullopt;
}

std::optional<BestBuild> bestIfBuilding(const Board& board, Strategy strategy) {
    if (!isBuilding(board.header())) return std::nullopt;
    return withProgress("Finding the best build", findingBestBuild(board, strategy, board.header().walls));
}

Trace recordSearch(const Board& board, Strategy strategy) {
    return withProgress("Solving", recording(board, strategy));
}

bool printPicture(const Board& board, Strategy strategy, bool inDigits, Console& console) {
    const Trace trace = recordSearch(board, strategy);
    const Solution& solution = trace.solution;
    SearchView view(board, trace);
    view.playback.conclude();
    if (inDigits) printDigits(console, board.grid(), view.overlay);
    if (inDigits) return solution.solved;

    const auto shortest = shortestIfSolved(board, solution.solved);

    printGrid(console, board.grid(), view.overlay, Console::wantsColour());
    console.print(solution.solved ? "\n" : "\nThere is no way out.\n");
    console.print(fmt::format("Solver steps  {} (order {}{})\n", solution.steps, spell(strategy.order),
                              strategy.peek ? ", peek" : ""));
    if (shortest) console.print(fmt::format("Route (*)     {}\n", solution.route.size()));
    console.print(fmt::format("Dead ends (x) {}\n", solution.deadEnds));
    if (shortest) console.print(fmt::format("Shortest      {}\n", *shortest));
    // His routes cross themselves too often to be read from the picture.
    if (shortest && board.hasMinotaur())
        console.print(fmt::format("Moves         {}\n", spell(solution.route)));
    console.flush();
    if (const auto best = bestIfBuilding(board, strategy)) {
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
    for (const Stretch stretch : routes.route) moves += letterOf(stretch.move);
    console.print(fmt::format("\nShortest (*)  {}\nMoves         {}\nRoutes        {}\nPartings (+)  {}\n",
                              *routes.shortest, moves, routesInWords(routes), routes.partings.size()));
    return true;
}

bool printSolutionJson(const Board& board, Strategy strategy, Console& console) {
    const Solution solution = withProgress("Solving", solving(board, strategy));
    std::optional<std::vector<Direction>> shortest;
    if (solution.solved)
        shortest = withProgress("Finding the shortest route", findingShortestRoute(board, strategy.order));
    Json facts{{"rows", board.grid().rows()},
               {"cols", board.grid().cols()},
               {"start", toJson(board.cell(board.start()))},
               {"order", spell(strategy.order)},
               {"peek", strategy.peek},
               {"solved", solution.solved},
               {"steps", solution.steps},
               {"dead_ends", solution.deadEnds},
               {"shortest", shortest ? Json(shortest->size()) : Json()}};
    if (isBuilding(board.header())) {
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
    console.print(shortest ? R"(],"route":")" : R"(],"route":null,"shortest_route":null)");
    console.print(spell(solution.route));
    if (shortest) console.print(R"(","shortest_route":")" + spell(*shortest) + '"');
    console.print("}\n");
    return solution.solved;
}

class Solve : public Subcommand {
public:
    Usage usage() override {
        return Usage{"solve",
                     "Print the solver's route, its dead ends and the counts",
                     {"clew solve level.maze", "clew solve maze.csv --digits --order RDLU --peek",
                      "clew solve level.maze --trace --frames | less",
                      "clew solve maze.txt --wall '*' --start 1,1 --exit 7,9 --json"}}
            .add(level_.parameters())
            .add(strategy_.parameters())
            .add(
                {flag("--json", json_, "Print one JSON object"),
                 flag("--digits", digits_, "Print the classic table of 0, 1, 2 and 3", {"--json"}),
                 flag("--trace", trace_, "Print a line for each push and pop", {"--json"}),
                 flag("--frames", frames_, "Trace, with the grid after each line", {"--json"}),
                 flag("--all-orders", allOrders_, "Compare the 24 orders",
                      {"--order", "--digits", "--trace", "--frames"}),
                 flag("--shortest", shortest_, "Show the shortest route instead",
                      {"--json", "--digits", "--trace", "--frames", "--all-orders", "--peek", "--no-peek"})});
    }

    Status run(Console& console) override {
        if (digits_ && trace_ && !frames_) {
            console.error("clew", "--trace prints no grid for --digits to apply to",
                          "add --frames, or drop one of them");
            return Status::Trouble;
        }
        const auto board = level_.load(console);
        if (!board) return Status::Trouble;
        return print(*board, strategy_.over(board->header().strategy), console) ? Status::Yes : Status::No;
    }

private:
    /// Each way of printing returns whether there is a way out.
    bool print(const Board& board, Strategy strategy, Console& console) const {
        if (shortest_) return printShortest(board, strategy.order, console);
        if (allOrders_) return printOrders(board, strategy.peek, console);
        if (trace_ || frames_) return printTrace(board, strategy, console);
        if (json_) return printSolutionJson(board, strategy, console);
        return printPicture(board, strategy, digits_, console);
    }

    bool printTrace(const Board& board, Strategy strategy, Console& console) const {
        const Trace trace = recordSearch(board, strategy);
        const bool colour = Console::wantsColour();
        SearchView view(board, trace);
        view.playback.onStep([&](const Cursor::Event& event) {
            const auto [kind, position, stretch] = event;
            const Cell cell = board.cell(position);
            console.print(fmt::format("{} {} {} {} {}", kind == Cursor::Event::Kind::Push ? "push" : "pop",
                                      cell.row, cell.col, letterOf(stretch.move),
                                      view.cursor.stack().size()));
            if (position.isHunted()) {
                const Cell he = board.grid().cell(position.minotaur());
                console.print(fmt::format(" {} {}", he.row, he.col));
            }
            console.print("\n");
            if (frames_ && digits_) printDigits(console, board.grid(), view.overlay);
            if (frames_ && !digits_) printGrid(console, board.grid(), view.overlay, colour);
        });
        while (!view.cursor.atEnd() && console.isOpen()) view.playback.seek(view.cursor.played() + 1);
        return trace.solution.solved;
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
    StrategyOptions strategy_;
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
