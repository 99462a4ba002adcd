#include <fmt/format.h>

#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "formats/encoding.hpp"
#include "formats/reporter.hpp"
#include "formats/text.hpp"
#include "maze/best_way.hpp"
#include "maze/run.hpp"

namespace clew::cli {
namespace {

/// The moves in upper case and without white space. Empty, after an error, if a letter is no move.
std::optional<std::string> parseMoves(std::string_view text, std::string_view name, Console& console) {
    const auto converted = fromUtf16(text);
    Reporter reporter(name, withoutByteOrderMark(converted ? *converted : text));
    std::string moves;
    for (std::string_view rest = reporter.text(); !rest.empty(); rest.remove_prefix(1)) {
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

class Replay : public Subcommand {
public:
    Usage usage() override {
        return Usage{"replay",
                     "Score a run",
                     {"clew replay level.maze RRDDDDDRR", "clew replay level.maze @run.txt --json"}}
            .add(level_.parameters())
            .add({argument("MOVES", moves_, "Letters of UDLRBHN; or @FILE, or - for standard input"),
                  flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        const auto moves = loadMoves(console);
        const auto board = moves ? level_.load(console) : std::nullopt;
        if (!board) return Status::Trouble;

        Run run(*board);
        const Par par = withProgress("Replaying", replaying(*board, run, *moves));
        print(*board, run, par, console);
        return run.finished() ? Status::Yes : Status::No;
    }

private:
    std::optional<std::string> loadMoves(Console& console) const {
        if (moves_ != "-" && !moves_.starts_with('@')) return parseMoves(moves_, "MOVES", console);
        const std::string file = moves_ == "-" ? moves_ : moves_.substr(1);
        if (file == "-" && level_.file == "-") {
            console.error("clew", "the level and the moves cannot both come from standard input");
            return std::nullopt;
        }
        const auto text = readFile(file, maxFileSize, mayBeText);
        if (text) return parseMoves(*text, nameOfFile(file), console);
        console.error(file, text.error().message);
        return std::nullopt;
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
            run.hintCost(), par.solverSteps,
            par.shortest ? std::to_string(*par.shortest) : "none: there is no way out", run.stars(par)));
    }

    LevelInput level_;
    std::string moves_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> replayCommand() {
    return std::make_unique<Replay>();
}

}  // namespace clew::cli
