#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/class_marks.hpp"
#include "game/homework/assignment.hpp"
#include "notation/digits.hpp"

namespace clew {

/// A class with its mazes, which are made afresh from the seed and kept nowhere.
struct Homework {
    Assignment assignment;
    ClassList list;
    /// One for each student.
    std::vector<SetMaze> mazes;

    using Made = tl::expected<std::shared_ptr<const Homework>, std::string>;
    static Task<Made> making(Assignment assignment, ClassList list);

    /// The folder that `generate --names` would write, as a zip file.
    std::string mazesAsZip(const ClassicForm& form) const;
    /// A CSV file of links that open each maze in the lab at `site`.
    std::string links(std::string_view site) const;
};

struct HomeworkMarks {
    std::vector<std::optional<Marking>> byStudent;
    /// The files that are nobody's.
    std::vector<MarkedFile> strays;
    /// No answer bears out that these are the mazes that were set, so none is called wrong.
    bool isSeedInDoubt = false;

    static Task<HomeworkMarks> making(std::shared_ptr<const Homework> homework,
                                      std::shared_ptr<const std::vector<HandIn>> handIns, Accept accept);
};

}  // namespace clew
