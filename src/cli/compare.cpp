#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/class_marks.hpp"
#include "classroom/names.hpp"
#include "cli/json.hpp"
#include "cli/level_options.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/homework/class_folder.hpp"
#include "game/library/folder.hpp"

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

class Compare : public Subcommand {
public:
    Usage usage() override {
        const auto takeAccept = [this](const std::string& value) {
            const auto* name = std::ranges::find(acceptNames, lowerCase(value));
            accept_ = static_cast<Accept>(name - acceptNames.begin());
            return name != acceptNames.end() ? Complaint() : Complaint("takes solver, any or shortest");
        };
        return Usage{"compare",
                     "Mark what students' programs printed, and name the likely mistake",
                     {"clew compare maze.txt output.txt",
                      "python3 solver.py < maze.txt | clew compare maze.txt - --order RDLU --peek",
                      "clew compare mazes/ submissions.zip --csv marks.csv"}}
            .add(level_.parameters("LEVEL", "The level, or a folder with one for each student"))
            .add({arguments("ANSWER", named_,
                            "A program's output, a folder or zip of them, or - for standard input")})
            .add(strategy_.parameters())
            .add({{"--accept", "WHAT", "The solver's search (default), any route, or a shortest one",
                   takeAccept},
                  option("--csv", "OUT", csv_, "Also write a class's marks, for a gradebook"),
                  flag("--json", json_, "Print one JSON object")});
    }

    Status run(Console& console) override {
        if (std::ranges::count(named_, "-") + (level_.file == "-" ? 1 : 0) > 1) {
            console.error("clew", "standard input can be read only once",
                          "put the level or the answer in a file");
            return Status::Trouble;
        }
        if (!csv_.empty() && !isClass()) {
            console.error("clew", "--csv is for a class", "name the folder that has a maze for each student");
            return Status::Trouble;
        }
        if (!(isClass() ? loadClass(console) : add(level_.file, level_.load(console))))
            return Status::Trouble;
        const std::vector<HandIn> handIns = gather(console);
        const std::vector<MarkedFile> files =
            withProgress("Marking", isClass() ? markingClass(class_.students, mazes_, handIns)
                                              : markingFiles(mazes_[0], handIns));
        const auto marks = marksByStudent(files, mazes_.size());
        std::vector<std::string> unanswered;
        for (std::size_t nth = 0; nth < class_.students.size(); ++nth) {
            if (!marks[nth]) unanswered.push_back(levels_[nth].string());
        }
        if (csv_ != "-") console.print(json_ ? asJson(files, unanswered) : asText(files, unanswered));
        const bool hasStrays = std::ranges::any_of(files, [](const MarkedFile& file) { return !file.owner; });
        // A teacher may have settled the doubtful ones in it.
        const auto isNeverOwn = [](std::string_view /*bytes*/) { return false; };
        if (!csv_.empty() && !hasTrouble_)
            hasTrouble_ = !deliverSafely(csv_, gradebookOf(class_, marks, hasStrays), isNeverOwn, console);
        if (hasTrouble_ || countOf(Verdict::Check, files) > 0) return Status::Trouble;
        return countOf(Verdict::Wrong, files) > 0 ? Status::No : Status::Yes;
    }

private:
    bool isClass() const { return level_.file != "-" && isFolder(level_.file); }

    static std::ptrdiff_t countOf(Verdict verdict, std::span<const MarkedFile> files) {
        return std::ranges::count(files, verdict, [](const MarkedFile& file) { return file.marks.verdict; });
    }

    bool add(const fs::path& file, std::optional<Board> board) {
        const Standard standard{strategy_.over(board ? board->header().strategy : Strategy()), accept_};
        levels_.push_back(file);
        mazes_.push_back({nameOfFile(file), std::move(board), standard});
        return mazes_.back().board.has_value();
    }

    bool loadClass(Console& console) {
        auto sources = level_.sources(console);
        if (!sources) return false;
        std::vector<fs::path> files;
        for (const LevelSource& source : *sources)
            files.push_back(level_.file / source.file.lexically_relative(source.pack->folder));
        auto found = classAt(level_.file, files);
        if (!found) console.error(nameOfFile(fs::path(level_.file) / rosterFile), found.error());
        if (!found) return false;
        std::multimap<std::string, std::size_t> byName;
        for (const fs::path& file : files)
            byName.emplace(NameKey(file.stem().string()).joined(), byName.size());
        class_.headings = found->headings;
        // One whose maze was deleted has left the class, and two mazes of one name are told apart by their
        // walls.
        for (const Student& student : found->students) {
            for (auto [maze, end] = byName.equal_range(NameKey(student.name).joined()); maze != end; ++maze) {
                class_.students.push_back(student);
                hasTrouble_ |= !add(files[maze->second], loadQuietly((*sources)[maze->second], console));
            }
        }
        return true;
    }

    std::vector<HandIn> gather(Console& console) {
        std::vector<HandIn> all;
        for (const std::string& path : named_) {
            HandIns found = handInsAt(path);
            if (found) std::ranges::move(*found, std::back_inserter(all));
            if (!found) console.error(nameOfFile(path), found.error());
            hasTrouble_ |= !found;
        }
        return all;
    }

    std::string asJson(std::span<const MarkedFile> files, const std::vector<std::string>& unanswered) const {
        Json all = Json::array();
        for (const auto& [path, owner, marks] : files) {
            all.push_back({{"path", path},
                           {"level", owner ? Json(levels_[*owner].string()) : Json()},
                           {"verdict", nameOf(marks.verdict)},
                           {"right", marks.isRight()},
                           {"cause", marks.cause ? Json(nameOf(*marks.cause)) : Json()},
                           {"place", marks.place ? toJson(*marks.place) : Json()},
                           {"step", marks.step ? Json(*marks.step) : Json()},
                           {"message", marks.isRight() ? Json() : Json(marks.message())}});
        }
        return jsonLine({{"answers", all}, {"unanswered", unanswered}});
    }

    static std::string asText(std::span<const MarkedFile> files, const std::vector<std::string>& unanswered) {
        std::string text;
        for (const auto& [path, owner, marks] : files) {
            text += fmt::format("{}: {}\n", nameOfFile(path), nameOf(marks.verdict));
            for (const std::string& sentence : {marks.parting, marks.reason}) {
                if (!sentence.empty()) text += fmt::format("  {}\n", sentence);
            }
        }
        for (const std::string& level : unanswered) text += fmt::format("{}: no answer\n", nameOfFile(level));
        if (files.size() > 1)
            text += fmt::format("{} right, {} wrong, {} to check\n", countOf(Verdict::Right, files),
                                countOf(Verdict::Wrong, files), countOf(Verdict::Check, files));
        return text;
    }

    LevelInput level_;
    std::vector<std::string> named_;
    StrategyOptions strategy_;
    Accept accept_ = Accept::Solver;
    std::string csv_;
    bool json_ = false;
    ClassList class_;
    /// These two have an entry for each student, or for the one level.
    std::vector<fs::path> levels_;
    std::vector<SetMaze> mazes_;
    bool hasTrouble_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> compareCommand() {
    return std::make_unique<Compare>();
}

}  // namespace clew::cli
