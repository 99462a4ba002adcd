#pragma once

#include <string>
#include <vector>

#include "cli/level_options.hpp"
#include "formats/digits.hpp"
#include "game/homework/exercise.hpp"

namespace clew::cli {

/// The part of `generate` that makes mazes for students' programs.
class ClassicMazes {
public:
    std::vector<Parameter> parameters();
    /// Each of its options asks for the classic form.
    bool isAsked() const {
        return isAsked_ || form_ != nullptr || !names_.empty() || strategy_.order || strategy_.peek;
    }
    /// `command` is what would make the recipe's maze in the usual form.
    Status write(const Recipe& recipe, const std::string& command, const std::string& output,
                 Console& console) const;

private:
    Status writeClass(Recipe recipe, Workload workload, const std::filesystem::path& folder,
                      Console& console) const;
    std::string textOf(const Level& level) const;

    bool isAsked_ = false;
    /// Null for Clew's own notation.
    const ClassicForm* form_ = nullptr;
    std::string names_;
    StrategyOptions strategy_;
};

}  // namespace clew::cli
