#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "classroom/class_list.hpp"
#include "classroom/hand_ins.hpp"
#include "classroom/marking.hpp"

namespace clew {

/// One student's maze.
struct SetMaze {
    /// What a message calls it.
    std::string label;
    /// Empty where it cannot be read.
    std::optional<Board> board;
    Standard standard;
};

struct MarkedFile {
    std::string path;
    /// The student's place in the class. Without one, the verdict is to check it.
    std::optional<std::size_t> owner;
    Marking marks;
};

/// Against one maze, whoever's they are.
Task<std::vector<MarkedFile>> markingFiles(const SetMaze& maze, std::span<const HandIn> handIns);

/// Each against its owner's maze. A file with no answer in it is left out if its owner has one with an
/// answer.
Task<std::vector<MarkedFile>> markingClass(std::span<const Student> students, std::span<const SetMaze> mazes,
                                           std::span<const HandIn> handIns);

/// One verdict for each student who handed anything in.
std::vector<std::optional<Marking>> marksByStudent(std::span<const MarkedFile> files, std::size_t students);

/// A CSV file with the list's names and ids. The score is 1 or 0, and otherwise left for the teacher.
std::string gradebookOf(const ClassList& list, std::span<const std::optional<Marking>> marks, bool hasStrays);

}  // namespace clew
