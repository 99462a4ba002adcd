#pragma once

#include <string>
#include <vector>

#include "classroom/exercise.hpp"
#include "cli/level_options.hpp"
#include "notation/digits.hpp"

namespace clew::cli {

/// The part of `generate` that makes mazes for students' programs.
class ClassicMazes {
public:
    std::vector<Parameter> parameters();
    /// Each of its options asks for the classic form.
    bool isAsked() const {
        return isAsked_ || form_ != nullptr || !names_.empty() || !nameColumns_.empty() || strategy_.order ||
               strategy_.peek;
    }
    bool isForClass() const { return !names_.empty(); }
    /// Reports what is wrong with the call, if anything.
    bool check(const Recipe& recipe, const std::string& output, Console& console) const;

    /// `command` is what would make the recipe's maze in the usual form.
    Exercise make(const Recipe& recipe, const std::string& command) const;
    /// Warns if the maze does not show the usual mistakes.
    std::string textOf(const Exercise& exercise, Console& console) const;
    Status writeClass(const Recipe& recipe, const std::filesystem::path& folder, Console& console) const;

private:
    std::string strategyOptions() const;
    Workload workloadOf(const Recipe& recipe) const;
    std::optional<ClassList> readNames(Console& console) const;

    bool isAsked_ = false;
    /// Null for Clew's own notation.
    const ClassicForm* form_ = nullptr;
    std::string names_;
    std::vector<std::string> nameColumns_;
    StrategyOptions strategy_;
};

}  // namespace clew::cli
