#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/reporter.hpp"
#include "base/text.hpp"
#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/kinds/level_kind.hpp"
#include "maze/best_build.hpp"
#include "maze/best_way.hpp"
#include "maze/run.hpp"
#include "notation/build_text.hpp"

namespace clew::cli {
namespace {

/// The run out of the game's whole `finished` line. Any other text is returned as it is.
std::string_view runIn(std::string_view text) {
    constexpr std::string_view opening = "finished ";
    if (!text.starts_with(opening)) return text;
    text.remove_prefix(opening.size());
    return text.substr(0, std::min(text.find(" score "), text.find(" solver ")));
}

/// The moves in upper case and without white space. Empty, after an error, if a letter is no move.
std::optional<std::string> parseMoves(std::string_view text, std::string_view name, Console& console) {
    Reporter reporter(name, text);
    std::string moves;
    for (std::string_view rest = runIn(reporter.text()); !rest.empty(); rest.remove_prefix(1)) {
        if (contains(" \t\r\n", rest[0])) continue;
        moves += upperCase(rest[0]);
        if (contains(actionLetters, moves.back())) continue;
        const std::string_view letter(rest.begin(),
                                      std::find_if(rest.begin() + 1, rest.end(), beginsCharacter));
        reporter.error(
            letter, inQuotes(letter) + " is not a move",
            "the moves are U, D, L, R, B (wind back), H (hint) and N (nudge); @FILE reads them from a file");
        console.report(reporter.diagnostics());
        return std::nullopt;
    }
    return moves;
}

Task<Par> replaying(const Board& board, Run& run, std::string_view moves) {
    Pacer pacer;
    for (std::size_t done = 0; done < moves.size(); ++done) {
        const auto action = static_cast<Action>(moves[done]);
        run.apply(action);
        if (isHelp(action) || pacer.isDue()) co_yield Progress{done, moves.size()};
    }
    co_return co_await measuringPar(board);
}

/// The fields of the JSON that need the way out from everywhere.
Task<Json> advising(const Board& board, const Run& run) {
    const Distances distances = co_await Distances::measuring(board);
    const std::vector<Slip> slips = co_await findingSlips(board, distances, run.moves());
    const BestWay way(board, distances, run.thread());

    Json advice;
    advice["best_way"] = way.length() ? Json(lettersOf(way.whole())) : Json();
    Json& steps = advice["slips"] = Json::array();
    for (const Slip slip : slips) steps.push_back(slip.step);
    co_return advice;
}

std::string orNone(std::optional<std::size_t> steps) {
    return steps ? std::to_string(*steps) : "none: there is no way out";
}

class Replay : public Subcommand {
public:
    Usage usage() override {
        const auto takePart = [this](const std::string& part) {
            run_ += (run_.empty() ? "" : " ") + part;
            return Complaint();
        };
        return Usage{"replay",
                     "Score a run",
                     {"clew replay level.maze RRDDDDDRR", "clew replay building.maze \"3,4 5,6\"",
                      "clew replay level.maze @run.txt --json"}}
            .add(level_.parameters())
            .add({{.name = "MOVES",
                   .help = "Letters of UDLRBHN, or walls as ROW,COL; or @FILE, or - for standard input",
                   .take = takePart,
                   .required = true,
                   .repeatable = true},
                  flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        const auto text = loadRun(console);
        const auto board = text ? level_.load(console) : std::nullopt;
        if (!board) return Status::Trouble;
        constexpr ByKind<decltype(&Replay::replayWalk)> replayOfKind{&Replay::replayWalk,
                                                                     &Replay::replayBuild};
        return (this->*replayOfKind[board->header()])(*board, *text, console);
    }

private:
    Status replayWalk(const Board& board, std::string_view text, Console& console) const {
        const auto moves = parseMoves(text, runName(), console);
        if (!moves) return Status::Trouble;
        Run run(board);
        const Par par = withProgress("Replaying", replaying(board, run, *moves));
        print(board, run, par, console);
        if (const std::size_t idle = moves->size() - run.moves().size(); idle > 0 && !json_)
            console.print(
                fmt::format("Ignored      {}: blocked, caught or past the exit\n", counted(idle, "move")));
        return run.finished() ? Status::Yes : Status::No;
    }

    bool isRunInFile() const { return run_ == "-" || run_.starts_with('@'); }
    std::string runFile() const { return run_ == "-" ? run_ : run_.substr(1); }
    std::string runName() const { return isRunInFile() ? nameOfFile(runFile()) : "MOVES"; }

    std::optional<std::string> loadRun(Console& console) const {
        if (!isRunInFile()) return run_;
        if (runFile() == "-" && level_.file == "-") {
            console.error("clew", "the level and the moves cannot both come from standard input");
            return std::nullopt;
        }
        const auto bytes = readFile(runFile(), maxFileSize, mayBeText);
        if (bytes) return std::string(DecodedText(*bytes).text());
        console.error(runFile(), bytes.error().message);
        return std::nullopt;
    }

    Status replayBuild(const Board& board, std::string_view text, Console& console) const {
        const auto walls = readBuild(runIn(text), board);
        if (!walls) {
            console.error(
                runName(), walls.error(),
                "this level is built on: give its walls as ROW,COL, counted from 0, such as \"3,4 5,6\"");
            return Status::Trouble;
        }
        const auto stepsOn = [](const Board& tried) {
            const Solution solution = withProgress("Solving", solving(tried, tried.header().strategy));
            return solution.solved ? std::optional(solution.steps) : std::nullopt;
        };
        const auto steps = stepsOn(built(board, *walls));
        const auto unbuilt = stepsOn(board);
        const auto build = withProgress("Finding the best build", findingBestBuild(board));
        const auto best = build ? std::optional(build->steps) : std::nullopt;
        const int stars = best ? starsForBuild(steps, *unbuilt, *best) : 0;
        console.print(
            json_ ? jsonLine({{"finished", stars > 0},
                              {"solver_steps", toJson(steps)},
                              {"unbuilt", toJson(unbuilt)},
                              {"best", toJson(best)},
                              {"stars", stars}})
                  : fmt::format("{}\nSolver steps {}\nUnbuilt      {}\nBest         {}\nStars        {}\n",
                                stars > 0 ? "Finished"
                                : steps   ? "Not finished: the solver is no slower"
                                          : "Not finished",
                                orNone(steps), orNone(unbuilt), orNone(best), stars));
        return stars > 0 ? Status::Yes : Status::No;
    }

    void print(const Board& board, const Run& run, const Par& par, Console& console) const {
        if (json_) {
            Json fields{{"finished", run.finished()},      {"steps", run.steps()},
                        {"hint_cost", run.hintCost()},     {"score", run.score()},
                        {"solver_steps", par.solverSteps}, {"shortest", toJson(par.shortest)},
                        {"stars", run.stars(par)}};
            fields.update(withProgress("Finding the best way", advising(board, run)));
            console.print(jsonLine(fields));
            return;
        }
        console.print(fmt::format(
            "{}\nScore        {} ({} + {} for hints)\nSolver steps {}\nShortest     {}\nStars        {}\n",
            run.finished() ? "Finished" : "Not finished", run.score(), counted(run.steps(), "step"),
            run.hintCost(), par.solverSteps, orNone(par.shortest), run.stars(par)));
    }

    LevelInput level_;
    std::string run_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> replayCommand() {
    return std::make_unique<Replay>();
}

}  // namespace clew::cli
