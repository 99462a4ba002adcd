#pragma once

#include <functional>
#include <string>

#include <benchmark/benchmark.h>

#include "generators/recipe.hpp"
#include "maze/level.hpp"
#include "support/at_once.hpp"

namespace clew::bench {

/// Does some work, and returns the milliseconds of the part that counts.
using Measure = std::function<double()>;

double millisecondsOf(const std::function<void()>& work);

/// Measures two things in turn, and reports the median of each as `a_ms` and `b_ms`, and `a/b`.
void compare(benchmark::State& state, const Measure& a, const Measure& b);

/// Registers a benchmark that runs for so many rounds.
void add(const std::string& name, int rounds, std::function<void(benchmark::State&)> body);

Level generated(const Recipe& recipe);

}  // namespace clew::bench
