#include "cli/classic_mazes.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/class_list.hpp"
#include "classroom/names.hpp"
#include "cli/progress_line.hpp"
#include "game/homework/class_folder.hpp"
#include "game/library/folder.hpp"
#include "notation/level_text.hpp"

namespace clew::cli {
namespace {

constexpr const char* largerOrBushier = "choose a larger --size, or the kruskal or prim style";

}  // namespace

std::vector<Parameter> ClassicMazes::parameters() {
    const auto takeForm = [this](const std::string& value) {
        const auto* form = std::ranges::find(classicForms, lowerCase(value), &ClassicForm::name);
        form_ = form;
        return form != classicForms.end() ? Complaint() : Complaint("takes digits, java, c or python");
    };
    std::vector<Parameter> all{
        flag("--classic", isAsked_, "For homework: start at (1, 1). The next four imply it"),
        {"--format", "NAME", "Write digits, or a java, c or python array", takeForm},
        option("--names", "LIST", names_,
               "Write a maze for each student of this class list, into the folder OUT")};
    const std::vector<Parameter> strategy = strategy_.parameters();
    all.insert(all.end(), strategy.begin(), strategy.end());
    all.push_back(
        {.name = "--name-column",
         .valueName = "COLUMN",
         .help = "The heading or number of the list's column of names (repeatable)",
         .take = [this](const std::string& value) { return nameColumns_.push_back(value), Complaint(); },
         .repeatable = true});
    // No level's own peek is there to turn off.
    std::erase_if(all, [](const Parameter& parameter) { return parameter.name == "--no-peek"; });
    return all;
}

std::string ClassicMazes::strategyOptions() const {
    const Strategy strategy = strategy_.over({});
    return fmt::format("--order {}{}", spell(strategy.order), strategy.peek ? " --peek" : "");
}

Workload ClassicMazes::workloadOf(const Recipe& recipe) const {
    return withProgress("Generating", findingWorkload(recipe, strategy_.over({})));
}

bool ClassicMazes::check(const Recipe& recipe, const std::string& output, Console& console) const {
    auto fault = faultOfExercise(recipe);
    if (isForClass() && (output.empty() || output == "-")) fault = "--names needs -o FOLDER";
    if (!isForClass() && !nameColumns_.empty()) fault = "--name-column needs --names LIST";
    if (fault) console.error("clew", *fault);
    if (!fault && form_ != nullptr && form_->comment.empty() && strategy_.over({}) != Strategy())
        console.report(std::array{
            aboutFile(Severity::Note, "clew",
                      fmt::format("digits cannot hold an order, so give {} to the other commands too",
                                  strategyOptions()))});
    return !fault;
}

Exercise ClassicMazes::make(const Recipe& recipe, const std::string& command) const {
    Exercise exercise =
        withProgress("Generating", makingExercise(recipe, strategy_.over({}), workloadOf(recipe)));
    exercise.level.header.comments.push_back(fmt::format(" {} --classic {}", command, strategyOptions()));
    return exercise;
}

std::string ClassicMazes::textOf(const Exercise& exercise, Console& console) const {
    if (!exercise.showsMistakes) {
        console.report(
            std::array{aboutFile(Severity::Warning, "clew",
                                 "some of the usual mistakes will not show on this maze", largerOrBushier)});
    }
    return form_ != nullptr ? writeClassic(exercise.level, *form_) : writeLevel(exercise.level);
}

std::optional<ClassList> ClassicMazes::readNames(Console& console) const {
    auto list =
        readFile(names_, largestClassList)
            .map_error([](const FileError& error) { return ListProblem{error.message}; })
            .and_then([this](const std::string& bytes) { return readClassList(bytes, nameColumns_); });
    if (!list) {
        std::string advice;
        for (const std::string& cell :
             list.error().sample.empty() ? CsvRow().cells : list.error().sample[0].cells)
            advice += (advice.empty() ? "give --name-column, with its heading or its number: " : ", ") +
                      inQuotes(cell);
        console.error(nameOfFile(names_), list.error().message, advice);
        return std::nullopt;
    }
    for (const std::string& note : list->notes)
        console.report(std::array{aboutFile(Severity::Note, nameOfFile(names_), note)});
    return std::move(*list);
}

Status ClassicMazes::writeClass(const Recipe& recipe, const std::filesystem::path& folder,
                                Console& console) const {
    const std::optional<ClassList> list = readNames(console);
    if (!list) return Status::Trouble;
    // These may have been handed out.
    const std::vector<std::filesystem::path> kept = listFolder(folder).value_or(FolderContents()).levels;
    const auto before = classAt(folder, kept);
    if (!before) console.error(nameOfFile(folder / rosterFile), before.error());
    if (!before) return Status::Trouble;
    const ClassList all = joinedClass(*before, *list);
    const auto fileOf = [&](const std::string& name) {
        return folder / (name + std::string(form_ != nullptr ? form_->extension : ".maze"));
    };
    std::set<std::string> served;
    for (const std::filesystem::path& file : kept) served.insert(NameKey(file.stem().string()).joined());
    std::vector<Student> newcomers;
    std::ranges::copy_if(std::span(all.students).first(list->students.size()), std::back_inserter(newcomers),
                         [&](const Student& student) {
                             return !served.contains(NameKey(student.name).joined()) &&
                                    !isTaken(fileOf(student.name));
                         });

    const Workload workload = workloadOf(recipe);
    const auto levels =
        withProgress("Generating", makingExercises(recipe, strategy_.over({}), workload, newcomers));
    if (!levels) console.error("clew", levels.error(), largerOrBushier);
    if (!levels) return Status::Trouble;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) console.error(nameOfFile(folder), "cannot make this folder: " + error.message());
    const bool hasRoster = all.headings != std::vector<std::string>{"Name"};
    const auto deliver = [&](const Level& level) {
        return console.deliver(fileOf(level.header.title), textOf({level, true}, console));
    };
    if (error || (hasRoster && !console.deliver(folder / rosterFile, rosterOf(all))) ||
        !std::ranges::all_of(*levels, deliver))
        return Status::Trouble;

    console.print(fmt::format(
        "Wrote {} to {} with --seed {}: about {} solver steps and a route of {} each.\n",
        counted(levels->size(), "maze"), nameOfFile(folder), recipe.seed, workload.steps, workload.route));
    if (levels->size() < list->students.size())
        console.print(fmt::format("Kept the {} already there.\n",
                                  counted(list->students.size() - levels->size(), "maze")));
    return Status::Yes;
}

}  // namespace clew::cli
