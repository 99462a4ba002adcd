#include "cli/classic_mazes.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/class_list.hpp"
#include "classroom/names.hpp"
#include "cli/progress_line.hpp"
#include "game/library/folder.hpp"
#include "notation/level_text.hpp"

namespace clew::cli {
namespace {

constexpr std::size_t largestClassList = std::size_t{1} << 20U;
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
        option("--names", "LIST", names_, "Write a maze for each line of this file, into the folder OUT")};
    const std::vector<Parameter> strategy = strategy_.parameters();
    all.insert(all.end(), strategy.begin(), strategy.end());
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

Status ClassicMazes::writeClass(Recipe recipe, const std::filesystem::path& folder, Console& console) const {
    const Workload workload = workloadOf(recipe);
    const auto list = readFile(names_, largestClassList)
                          .map_error([](const FileError& error) { return error.message; })
                          .and_then(readClassList);
    if (!list) {
        console.error(nameOfFile(names_), list.error());
        return Status::Trouble;
    }
    for (const std::string& note : list->notes)
        console.report(std::array{aboutFile(Severity::Note, nameOfFile(names_), note)});
    const std::vector<std::string>& names = list->names;
    // These may have been handed out.
    std::set<std::string> kept;
    const FolderContents listing = listFolder(folder).value_or(FolderContents());
    for (const std::filesystem::path& file : listing.levels)
        kept.insert(NameKey(file.stem().string()).joined());

    const std::uint64_t classSeed = recipe.seed;
    std::vector<std::pair<std::filesystem::path, std::string>> files;
    std::error_code error;
    ProgressLine progress("Generating");
    for (const std::string& name : names) {
        const std::filesystem::path file =
            folder / (name + std::string(form_ != nullptr ? form_->extension : ".maze"));
        if (kept.contains(NameKey(name).joined()) || std::filesystem::exists(file, error)) continue;
        recipe.seed = seedFor(name, classSeed);
        Exercise exercise = progress.run(makingExercise(recipe, strategy_.over({}), workload),
                                         static_cast<float>(files.size()) / static_cast<float>(names.size()));
        if (!exercise.showsMistakes) {
            console.error(
                "clew",
                fmt::format("at {}x{}, too few mazes show all the usual mistakes", recipe.cols, recipe.rows),
                largerOrBushier);
            return Status::Trouble;
        }
        exercise.level.header.title = name;
        files.emplace_back(file, textOf(exercise, console));
    }
    std::filesystem::create_directories(folder, error);
    if (error) console.error(nameOfFile(folder), "cannot make this folder: " + error.message());
    if (error || !std::ranges::all_of(
                     files, [&](const auto& file) { return console.deliver(file.first, file.second); }))
        return Status::Trouble;

    console.print(fmt::format(
        "Wrote {} to {} with --seed {}: about {} solver steps and a route of {} each.\n",
        counted(files.size(), "maze"), nameOfFile(folder), classSeed, workload.steps, workload.route));
    if (files.size() < names.size())
        console.print(
            fmt::format("Kept the {} already there.\n", counted(names.size() - files.size(), "maze")));
    return Status::Yes;
}

}  // namespace clew::cli
