#include "game/homework/homework.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "classroom/exercise.hpp"
#include "classroom/roster.hpp"
#include "notation/level_text.hpp"
#include "notation/link.hpp"
#include "platform/zip.hpp"

namespace clew {

Task<Homework::Made> Homework::making(Assignment assignment, ClassList list) {
    const Recipe recipe = assignment.recipe();
    const Workload workload = co_await findingWorkload(recipe, assignment.strategy).during(0, 0);
    auto levels = co_await makingExercises(recipe, assignment.strategy, workload, list.students);
    if (!levels) co_return tl::unexpected(levels.error());
    auto homework = std::make_shared<Homework>(Homework{assignment, std::move(list)});
    for (const Level& level : *levels)
        homework->mazes.push_back({fmt::format("{}'s maze", level.header.title),
                                   Board::make(level).value(),
                                   {assignment.strategy}});
    co_return homework;
}

std::string Homework::mazesAsZip(const ClassicForm& form) const {
    std::vector<NamedBytes> files{{std::string(rosterFile), rosterOf(list)}};
    for (const SetMaze& maze : mazes)
        files.push_back({maze.board->header().title + std::string(form.extension),
                         writeClassic(maze.board->level(), form)});
    return zipped(files);
}

std::string Homework::links(std::string_view site) const {
    std::vector<std::vector<std::string>> rows = list.rows();
    rows[0].emplace_back("Link");
    for (std::size_t nth = 0; nth < mazes.size(); ++nth)
        rows[nth + 1].push_back(
            writeLink(site, {Link::Kind::Lab, writeLevel(mazes[nth].board->level())}).value());
    return writeCsv(rows, CsvFor::Spreadsheet);
}

Task<HomeworkMarks> HomeworkMarks::making(std::shared_ptr<const Homework> homework,
                                          std::shared_ptr<const std::vector<HandIn>> handIns, Accept accept) {
    std::vector<SetMaze> mazes = homework->mazes;
    for (SetMaze& maze : mazes) maze.standard.accept = accept;
    std::vector<MarkedFile> files = co_await markingClass(homework->list.students, mazes, *handIns);
    HomeworkMarks all;
    all.isSeedInDoubt =
        std::ranges::none_of(files, [](const MarkedFile& file) { return file.marks.isOfThisMaze; });
    for (MarkedFile& file : files) {
        if (all.isSeedInDoubt && file.marks.verdict == Verdict::Wrong) file.marks.verdict = Verdict::Check;
        if (!file.owner) all.strays.push_back(file);
    }
    all.byStudent = marksByStudent(files, mazes.size());
    co_return all;
}

}  // namespace clew
