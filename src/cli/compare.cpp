#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/marking.hpp"
#include "classroom/names.hpp"
#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/library/folder.hpp"

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

struct MarkedAnswer {
    fs::path file;
    fs::path level;
    Marking marking;
};

Json asJson(const MarkedAnswer& answer) {
    const auto& [divergence, cause, explanation] = answer.marking;
    return {{"path", answer.file.string()},
            {"level", answer.level.string()},
            {"right", !divergence},
            {"cause", cause ? Json(nameOf(*cause)) : Json()},
            {"place", divergence && divergence->place ? toJson(*divergence->place) : Json()},
            {"step", divergence ? Json(divergence->step) : Json()},
            {"message", divergence ? Json(trimEnd(divergence->sentence + ' ' + explanation)) : Json()}};
}

std::string asText(const MarkedAnswer& answer) {
    const auto& [divergence, cause, explanation] = answer.marking;
    if (!divergence) return fmt::format("{}: right\n", nameOfFile(answer.file));
    return fmt::format("{}: wrong\n  {}\n{}", nameOfFile(answer.file), divergence->sentence,
                       explanation.empty() ? "" : fmt::format("  {}\n", explanation));
}

/// Every file to any depth, but for hidden ones and the students' programs.
tl::expected<std::vector<fs::path>, std::string> outputsIn(const fs::path& folder) {
    constexpr auto programs = std::to_array<std::string_view>(
        {".py", ".pyc", ".java", ".class", ".c", ".cpp", ".h", ".cs", ".js", ".exe"});
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (FileStamp::of(path) &&
                   std::ranges::count(programs, lowerCase(path.extension().string())) == 0) {
            files.push_back(path);
        }
    }
    if (error || files.empty()) return tl::unexpected(error ? error.message() : "there are no answers in it");
    std::ranges::sort(files, naturalLess, [](const fs::path& file) { return file.string(); });
    return files;
}

class Compare : public Subcommand {
public:
    Usage usage() override {
        return Usage{"compare",
                     "Mark what students' programs printed, and name the likely mistake",
                     {"clew compare maze.txt output.txt",
                      "python3 solver.py < maze.txt | clew compare maze.txt - --order RDLU --peek",
                      "clew compare mazes/ answers/"}}
            .add(level_.parameters("LEVEL", "The level, or a folder with one for each student"))
            .add({arguments("ANSWER", named_,
                            "A program's output, a folder of them, or - for standard input")})
            .add(strategy_.parameters())
            .add({flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        if (std::ranges::count(named_, "-") + (level_.file == "-" ? 1 : 0) > 1) {
            console.error("clew", "standard input can be read only once",
                          "put the level or the answer in a file");
            return Status::Trouble;
        }
        if (!loadLevels(console)) return Status::Trouble;
        const std::vector<fs::path> files = answerFiles(console);
        std::vector<MarkedAnswer> answers;
        ProgressLine progress("Marking");
        for (const fs::path& file : files) {
            if (auto answer = mark(file, progress, console)) answers.push_back(std::move(*answer));
        }
        print(answers, console);
        if (hasTrouble_ || answers.size() < files.size()) return Status::Trouble;
        return std::ranges::all_of(answers, &Marking::isRight, &MarkedAnswer::marking) ? Status::Yes
                                                                                       : Status::No;
    }

private:
    bool isClass() const { return !students_.empty(); }

    bool loadLevels(Console& console) {
        if (level_.file == "-" || !isFolder(level_.file)) {
            levels_ = {level_.file};
            return boards_.emplace_back(level_.load(console)).has_value();
        }
        auto sources = level_.sources(console);
        if (!sources) return false;
        for (LevelSource& source : *sources) {
            levels_.push_back(level_.file / source.file.lexically_relative(source.pack->folder));
            students_.emplace_back(source.file.stem().string());
            hasTrouble_ |= !boards_.emplace_back(loadQuietly(source, console));
        }
        return true;
    }

    std::vector<fs::path> answerFiles(Console& console) {
        std::vector<fs::path> files;
        for (const std::string& path : named_) {
            if (path == "-" || !isFolder(path)) {
                files.emplace_back(path);
                continue;
            }
            const auto found = outputsIn(path);
            if (found) files.insert(files.end(), found->begin(), found->end());
            if (!found) console.error(nameOfFile(path), found.error());
            hasTrouble_ |= !found;
        }
        return files;
    }

    std::optional<MarkedAnswer> mark(const fs::path& file, ProgressLine& progress, Console& console) const {
        const auto refuse = [&](std::string why, std::string advice = {}) {
            console.error(nameOfFile(file), std::move(why), std::move(advice));
            return std::nullopt;
        };
        const std::optional<std::size_t> owner = isClass() ? ownerOf(namesUpwards(file), students_) : 0;
        if (!owner)
            return refuse("it is unclear whose answer this is",
                          "put one student's name in the file's, as their maze has it");
        if (!boards_[*owner]) return std::nullopt;
        const auto text = readFile(file, largestAnswer);
        if (!text) return refuse(text.error().message);
        if (!mayBeText(*text) || text->starts_with("%PDF"))
            return refuse("this is not text", "give what the program printed, as a text file");

        const Board& board = *boards_[*owner];
        const Answer answer = readAnswer(*text, board);
        MarkedAnswer marked{file, levels_[*owner],
                            progress.run(marking(board, strategy_.over(board.header().strategy), answer))};
        const auto* table = std::get_if<AnswerTable>(&answer.content);
        if (table == nullptr || marked.marking.isRight() || table->hasWallsOf(board.grid())) return marked;
        for (std::size_t other = 0; other < boards_.size(); ++other) {
            if (boards_[other] && table->hasWallsOf(boards_[other]->grid()))
                marked.marking.explanation =
                    fmt::format("It has the walls of {}, not of {}.", nameOfFile(levels_[other]),
                                nameOfFile(marked.level));
        }
        return marked;
    }

    void print(const std::vector<MarkedAnswer>& answers, Console& console) const {
        std::vector<std::string> unanswered;
        for (const fs::path& level : levels_) {
            if (isClass() && std::ranges::count(answers, level, &MarkedAnswer::level) == 0)
                unanswered.push_back(level.string());
        }
        if (json_) {
            Json all = Json::array();
            for (const MarkedAnswer& answer : answers) all.push_back(asJson(answer));
            return console.print(jsonLine({{"answers", all}, {"unanswered", unanswered}}));
        }
        for (const MarkedAnswer& answer : answers) console.print(asText(answer));
        for (const std::string& level : unanswered)
            console.print(fmt::format("{}: no answer\n", nameOfFile(level)));
        const auto right = std::ranges::count_if(answers, &Marking::isRight, &MarkedAnswer::marking);
        if (answers.size() > 1)
            console.print(fmt::format("{} right, {} wrong\n", right, std::ssize(answers) - right));
    }

    LevelInput level_;
    std::vector<std::string> named_;
    StrategyOptions strategy_;
    bool json_ = false;
    std::vector<fs::path> levels_;
    std::vector<NameKey> students_;
    /// For each level; empty for one that cannot be read.
    std::vector<std::optional<Board>> boards_;
    bool hasTrouble_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> compareCommand() {
    return std::make_unique<Compare>();
}

}  // namespace clew::cli
