#include "classroom/class_marks.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/words.hpp"
#include "classroom/owners.hpp"

namespace clew {
namespace {

Marking nothingToMark(std::string why) {
    return {.verdict = Verdict::Check, .reason = std::move(why), .isEmpty = true};
}

tl::expected<Answer, Marking> answerIn(const HandIn& handIn) {
    const auto bytes = handIn.read();
    if (!bytes) return tl::unexpected(nothingToMark(asSentence(bytes.error())));
    if (!mayBeText(*bytes) || bytes->starts_with("%PDF"))
        return tl::unexpected(
            nothingToMark("It is not text. Ask for what the program printed, as a text file."));
    return Answer(*bytes);
}

/// Those of the candidates, or else of the class, whose walls are in the answer.
std::vector<std::size_t> ownersByWalls(const Answer& answer, std::span<const SetMaze> mazes,
                                       std::vector<std::size_t> candidates) {
    if (candidates.empty()) {
        candidates.resize(mazes.size());
        std::iota(candidates.begin(), candidates.end(), 0);
    }
    std::erase_if(candidates, [&](std::size_t nth) {
        return !mazes[nth].board || !hasTableOf(*mazes[nth].board, answer);
    });
    return candidates;
}

Task<Marking> markingOwn(const Answer& answer, std::span<const SetMaze> mazes, std::size_t owner) {
    const SetMaze& own = mazes[owner];
    if (!own.board) co_return nothingToMark("Its maze cannot be read.");
    Marking marks = co_await marking(*own.board, own.standard, answer);
    if (marks.isOfThisMaze) co_return marks;
    const std::vector<std::size_t> others = ownersByWalls(answer, mazes, {});
    if (others.empty()) co_return marks;
    co_return Marking{Verdict::Check,
                      fmt::format("It has the walls of {}, not of {}.", mazes[others[0]].label, own.label)};
}

}  // namespace

Task<std::vector<MarkedFile>> markingFiles(const SetMaze& maze, std::span<const HandIn> handIns) {
    std::vector<MarkedFile> files;
    for (const HandIn& handIn : handIns) {
        const auto answer = answerIn(handIn);
        files.push_back({handIn.path, 0, answer ? Marking() : answer.error()});
        if (answer) files.back().marks = co_await markingOwn(*answer, std::span(&maze, 1), 0).during(0, 0);
        co_yield Progress{files.size(), handIns.size()};
    }
    co_return files;
}

Task<std::vector<MarkedFile>> markingClass(std::span<const Student> students, std::span<const SetMaze> mazes,
                                           std::span<const HandIn> handIns) {
    const Owners owners(students);
    std::vector<MarkedFile> files;
    const auto weightOf = [](const Marking& marks) { return marks.isEmpty ? marks.isOfThisMaze ? 1 : 0 : 2; };
    std::vector<int> heaviest(students.size());
    for (const HandIn& handIn : handIns) {
        const auto answer = answerIn(handIn);
        const Owners::Claim claim = owners.of(handIn.inner);
        std::vector<std::size_t> candidates = claim.students;
        if (answer && candidates.size() != 1) candidates = ownersByWalls(*answer, mazes, candidates);
        MarkedFile& file = files.emplace_back(MarkedFile{handIn.path});
        if (candidates.size() != 1) {
            file.marks = {Verdict::Check,
                          "It is unclear whose this is. Put one student's name or id in its name."};
        } else {
            file.owner = candidates[0];
            if (answer) file.marks = co_await markingOwn(*answer, mazes, candidates[0]).during(0, 0);
            if (!answer) file.marks = answer.error();
            if (file.marks.verdict == Verdict::Wrong && !claim.isSure && !file.marks.isOfThisMaze)
                file.marks = {Verdict::Check,
                              fmt::format("It does not fit {}, but its name may be somebody else's.",
                                          mazes[candidates[0]].label)};
            heaviest[candidates[0]] = std::max(heaviest[candidates[0]], weightOf(file.marks));
        }
        co_yield Progress{files.size(), handIns.size()};
    }
    std::erase_if(files, [&](const MarkedFile& file) {
        return file.owner && weightOf(file.marks) < heaviest[*file.owner];
    });
    co_return files;
}

std::vector<std::optional<Marking>> marksByStudent(std::span<const MarkedFile> files, std::size_t students) {
    std::vector<std::optional<Marking>> all(students);
    for (const auto& [path, owner, marks] : files) {
        if (!owner) continue;
        std::optional<Marking>& own = all[*owner];
        const bool disagrees = own && own->verdict != marks.verdict;
        if (!own || own->isRight()) own = marks;
        if (!disagrees) continue;
        own->verdict = Verdict::Check;
        own->cause.reset();
        own->reason = "Their files get different verdicts.";
    }
    return all;
}

std::string gradebookOf(const ClassList& list, std::span<const std::optional<Marking>> marks,
                        bool hasStrays) {
    const char* missing = hasStrays ? "A file that has no clear owner may be theirs." : "";
    std::vector<std::vector<std::string>> rows = list.rows();
    rows[0].insert(rows[0].end(), {"Maze score", "Maze verdict", "Maze comment"});
    for (std::size_t row = 1; const std::optional<Marking>& own : marks) {
        const char* score = !own || own->verdict == Verdict::Check ? "" : own->isRight() ? "1" : "0";
        rows[row].insert(rows[row].end(), {score, std::string(own ? nameOf(own->verdict) : "no answer"),
                                           own ? own->message() : missing});
        ++row;
    }
    return writeCsv(rows, CsvFor::Spreadsheet);
}

}  // namespace clew
