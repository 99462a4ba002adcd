#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/task.hpp"
#include "classroom/class_list.hpp"
#include "generators/recipe.hpp"
#include "maze/level.hpp"

namespace clew {

/// A recursive program overflows its stack long before this.
inline constexpr int largestExerciseSide = 1'001;

/// Why a recipe cannot be made in the classic form, if it cannot.
std::optional<std::string> faultOfExercise(const Recipe& recipe);

/// The work that mazes of one kind are to take. It does not depend on the seed.
struct Workload {
    std::size_t steps = 0;
    std::size_t route = 0;
};

Task<Workload> findingWorkload(Recipe recipe, Strategy strategy);

struct Exercise {
    /// It starts at (1, 1) inside a full border, and has one exit.
    Level level;
    /// Each other order, the other peek and unmarking give another table, and the work is within a tenth of
    /// the workload's steps and a fifth of its route. A very small maze may not allow that.
    bool showsMistakes = false;
};

/// The same on every machine. The recipe must have no fault.
Task<Exercise> makingExercise(Recipe recipe, Strategy strategy, Workload workload);

/// A maze for each student, under their name. It follows from the recipe's seed and their key, whoever else
/// is in the class. Fails where too few mazes show the mistakes.
Task<tl::expected<std::vector<Level>, std::string>> makingExercises(Recipe recipe, Strategy strategy,
                                                                    Workload workload,
                                                                    std::span<const Student> students);

}  // namespace clew
