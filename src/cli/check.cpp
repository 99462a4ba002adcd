#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/editor/lint.hpp"
#include "game/editor/route_words.hpp"
#include "game/kinds/level_kind.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "notation/build_text.hpp"

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* holdsNoLevels = "the folder holds no level files";

/// A file to check, or a folder and why it gave none.
struct Target {
    fs::path path;
    std::string failure;
    /// It was found in a folder, and may be something else than a level.
    bool maybeLevel = false;
};

/// A level as it was read, and its lint if it can be played.
struct Checked : Reading {
    Lint lint;
    /// Its place in a pack's file.
    std::optional<std::size_t> maze;
};

void collectTargets(const fs::path& folder, std::vector<Target>& targets) {
    for (const auto& [path, files, failure] : findingLevels(folder).finish()) {
        if (failure) targets.push_back({path, failure->message});
        for (const fs::path& file : files.levels) targets.push_back({file, {}, !isNamedAsLevel(file)});
    }
}

std::vector<Target> targetsOf(const std::vector<std::string>& paths) {
    std::vector<Target> targets;
    for (const std::string& path : paths) {
        const std::size_t before = targets.size();
        const bool isWalked = path != "-" && isFolder(path);
        if (isWalked) collectTargets(path, targets);
        if (targets.size() == before) targets.push_back({path, isWalked ? holdsNoLevels : ""});
    }
    return targets;
}

Checked failed(const Target& target, std::string why) {
    const std::string name = nameOfFile(target.path);
    return {{name, {aboutFile(Severity::Error, name, std::move(why))}}};
}

std::size_t countOf(Severity severity, const Reading& reading) {
    return std::ranges::count(reading.diagnostics, severity, &Diagnostic::severity);
}

constexpr ByKind<Json (*)(const Lint&)> factsOfKind{
    .walked =
        [](const Lint& lint) {
            const auto& race = lint.closerRace;
            return Json{
                {"closer_race", race ? Json{{"order", spell(race->order)}, {"steps", race->steps}} : Json()}};
        },
    .built =
        [](const Lint& lint) {
            return Json{{"best", lint.best ? Json(lint.best->steps) : Json()},
                        {"best_builds", lint.best ? lint.best->ties : 0}};
        }};

Json entryFor(const Target& target, const Checked& reading) {
    Json entry{{"path", target.path.string()}, {"ok", countOf(Severity::Error, reading) == 0}};
    if (reading.maze) entry["maze"] = *reading.maze;
    const Lint& lint = reading.lint;
    if (const auto& stats = lint.stats) {
        entry.update({{"rows", stats->rows},
                      {"cols", stats->cols},
                      {"solver_steps", stats->solverSteps},
                      {"shortest", toJson(stats->shortest)},
                      {"dead_ends", stats->deadEnds},
                      {"forks", stats->forks},
                      {"shortest_routes", lint.routes.shortestRoutes},
                      {"unused", Json::array()},
                      {"difficulty", toJson(lint.difficulty)}});
        for (const char symbol : lint.routes.unused) entry["unused"].push_back(std::string(1, symbol));
        entry.update(factsOfKind[reading.board()->header()](lint));
    }
    Json& problems = entry["problems"] = Json::array();
    for (const Diagnostic& diagnostic : reading.diagnostics) {
        const auto ifPlaced = [](std::size_t number) { return number > 0 ? Json(number) : Json(); };
        problems.push_back({{"severity", nameOf(diagnostic.severity)},
                            {"line", ifPlaced(diagnostic.place.line)},
                            {"column", ifPlaced(diagnostic.place.column)},
                            {"message", diagnostic.message},
                            {"advice", diagnostic.advice}});
    }
    return entry;
}

std::string insightOf(const Lint& lint) {
    if (const auto& best = lint.best) {
        return fmt::format("difficulty {}, best builds {}{}", *lint.difficulty, best->ties,
                           best->walls.empty() ? "" : fmt::format(" (walls: {})", writeBuild(best->walls)));
    }
    std::string line =
        fmt::format("difficulty {}, shortest routes {}", *lint.difficulty, routesInWords(lint.routes));
    if (const auto& race = lint.closerRace)
        line += fmt::format(", closest race with order {} ({})", spell(race->order),
                            counted(race->steps, "step"));
    if (!lint.routes.unused.empty()) line += fmt::format(", can do without {}", unusedInWords(lint.routes));
    return line;
}

void printLint(const Checked& reading, Console& console) {
    console.report(reading.diagnostics);
    const Lint& lint = reading.lint;
    if (const auto& stats = lint.stats; stats && stats->shortest) {
        console.print(fmt::format(
            "{}{}: {} by {}, solver steps {}, shortest {}, dead ends {}, forks {}{}\n  {}\n", reading.name,
            reading.maze ? fmt::format(", level {}", *reading.maze) : "", counted(stats->rows, "row"),
            counted(stats->cols, "column"), stats->solverSteps, *stats->shortest, stats->deadEnds,
            stats->forks, lint.best ? fmt::format(", best {}", lint.best->steps) : "", insightOf(lint)));
    }
    console.flush();
}

class Check : public Subcommand {
public:
    Usage usage() override {
        return Usage{"check",
                     "Report problems in level files and folders",
                     {"clew check levels/", "clew check one.maze two.csv --json"}}
            .add({arguments("PATH", paths_, "Files, or folders to search")})
            .add(readParameters(options_))
            .add({flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        const std::vector<Target> targets = targetsOf(paths_);
        for (ProgressLine line("Checking"); const Target& target : targets) {
            const float done =
                static_cast<float>(&target - targets.data()) / static_cast<float>(targets.size());
            try {
                check(target, line, done, console);
            } catch (const std::bad_alloc&) {
                take(target, failed(target, "out of memory"), console);
            }
        }
        if (checked_ == 0) {
            const Target all{paths_.front()};
            take(all, failed(all, holdsNoLevels), console);
        }
        if (json_) {
            console.print(jsonLine({{"ok", errors_ == 0},
                                    {"errors", errors_},
                                    {"warnings", warnings_},
                                    {"files", files_},
                                    {"skipped", skipped_}}));
        } else if (checked_ > 1) {
            console.print(fmt::format("{} checked: {}, {}\n",
                                      counted(checked_, hasMetPack_ ? "level" : "file"),
                                      counted(errors_, "error"), counted(warnings_, "warning")));
        }
        return errors_ == 0 ? Status::Yes : Status::No;
    }

private:
    void check(const Target& target, ProgressLine& line, float done, Console& console) {
        if (!target.failure.empty()) return take(target, failed(target, target.failure), console);
        Lint lint;
        const ReadOptions options = withLint(options_, lint);
        Reading file = line.run(readingLevel(target.path, options), done);
        if (target.maybeLevel && file.lacksGrid()) return skip(target, console);
        if (!file.pack) return take(target, {std::move(file), std::move(lint)}, console);
        hasMetPack_ = true;
        for (std::size_t number = 0; const PackedLevel* level : file.pack->levels()) {
            lint = {};
            Reading one =
                line.run(inOneSlice([&] { return readPackedLevel(*level, file.name, options); }), done);
            take(target, {std::move(one), std::move(lint), ++number}, console);
        }
    }

    void take(const Target& target, const Checked& reading, Console& console) {
        ++checked_;
        errors_ += countOf(Severity::Error, reading);
        warnings_ += countOf(Severity::Warning, reading);
        json_ ? files_.push_back(entryFor(target, reading)) : printLint(reading, console);
    }

    void skip(const Target& target, Console& console) {
        skipped_.push_back(target.path.string());
        if (!json_)
            console.report(std::array{
                aboutFile(Severity::Note, nameOfFile(target.path), "skipped, as it holds no grid")});
    }

    std::vector<std::string> paths_;
    ReadOptions options_;
    bool json_ = false;
    Json files_ = Json::array();
    Json skipped_ = Json::array();
    std::size_t checked_ = 0;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    bool hasMetPack_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> checkCommand() {
    return std::make_unique<Check>();
}

}  // namespace clew::cli
