#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "formats/text.hpp"
#include "game/folder.hpp"
#include "game/level_source.hpp"
#include "game/review.hpp"

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

/// A file to check, or a folder and why it gave none.
struct Target {
    fs::path path;
    std::string failure;
};

/// A file as it was read, and its counts if it can be played.
struct Checked : Reading {
    std::optional<LevelStats> stats;
};

void collectTargets(const fs::path& folder, std::vector<Target>& targets) {
    for (const auto& [path, levels, failure] : findingLevels(folder).finish()) {
        if (failure) targets.push_back({path, failure->message});
        for (const fs::path& file : levels) targets.push_back({file});
    }
}

std::vector<Target> targetsOf(const std::vector<std::string>& paths) {
    std::vector<Target> targets;
    for (const std::string& path : paths) {
        const std::size_t before = targets.size();
        std::error_code error;
        const bool isFolder = path != "-" && fs::is_directory(path, error);
        if (isFolder) collectTargets(path, targets);
        if (targets.size() == before)
            targets.push_back({path, isFolder ? "the folder holds no level files" : ""});
    }
    return targets;
}

std::size_t countOf(Severity severity, const Reading& reading) {
    return std::ranges::count(reading.diagnostics, severity, &Diagnostic::severity);
}

Json entryFor(const Target& target, const Checked& reading) {
    Json entry{{"path", target.path.string()}, {"ok", countOf(Severity::Error, reading) == 0}};
    if (const auto& stats = reading.stats) {
        entry.update({{"rows", stats->rows},
                      {"cols", stats->cols},
                      {"solver_steps", stats->solverSteps},
                      {"shortest", toJson(stats->shortest)},
                      {"dead_ends", stats->deadEnds},
                      {"forks", stats->forks}});
        if (isBuilding(reading.board->header())) entry["best"] = toJson(stats->best);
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

void printReview(const Checked& reading, Console& console) {
    console.report(reading.diagnostics);
    if (const auto& stats = reading.stats; stats && stats->shortest) {
        console.print(fmt::format("{}: {} by {}, solver steps {}, shortest {}, dead ends {}, forks {}{}\n",
                                  reading.name, counted(stats->rows, "row"), counted(stats->cols, "column"),
                                  stats->solverSteps, *stats->shortest, stats->deadEnds, stats->forks,
                                  stats->best ? fmt::format(", best {}", *stats->best) : ""));
    }
    console.flush();
}

class Check : public Subcommand {
public:
    Usage usage() override {
        const auto takePath = [this](const std::string& path) {
            paths_.push_back(path);
            return Complaint();
        };
        return Usage{"check",
                     "Report problems in level files and folders",
                     {"clew check levels/", "clew check one.maze two.csv --json"}}
            .add({{.name = "PATH",
                   .help = "Files, or folders to search",
                   .take = takePath,
                   .required = true,
                   .repeatable = true}})
            .add(readParameters(options_))
            .add({flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        const std::vector<Target> targets = targetsOf(paths_);
        Json files = Json::array();
        std::size_t errors = 0;
        std::size_t warnings = 0;
        for (ProgressLine line("Checking"); const Target& target : targets) {
            const float done =
                static_cast<float>(&target - targets.data()) / static_cast<float>(targets.size());
            const Checked reading = check(target, line, done);
            errors += countOf(Severity::Error, reading);
            warnings += countOf(Severity::Warning, reading);
            if (json_) {
                files.push_back(entryFor(target, reading));
            } else {
                printReview(reading, console);
            }
        }
        if (json_) {
            console.print(jsonLine(
                {{"ok", errors == 0}, {"errors", errors}, {"warnings", warnings}, {"files", files}}));
        } else if (targets.size() > 1) {
            console.print(fmt::format("{} checked: {}, {}\n", counted(targets.size(), "file"),
                                      counted(errors, "error"), counted(warnings, "warning")));
        }
        return errors == 0 ? Status::Yes : Status::No;
    }

private:
    Checked check(const Target& target, ProgressLine& line, float done) const {
        std::optional<LevelStats> stats;
        std::string failure = target.failure;
        try {
            if (failure.empty())
                return {line.run(readingLevel(target.path, withReview(options_, stats)), done), stats};
        } catch (const std::bad_alloc&) {
            failure = "out of memory";
        }
        const std::string name = nameOfFile(target.path);
        return {{name, {aboutFile(Severity::Error, name, failure)}}};
    }

    std::vector<std::string> paths_;
    ReadOptions options_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> checkCommand() {
    return std::make_unique<Check>();
}

}  // namespace clew::cli
