#pragma once

#include <string>

#include "maze/run.hpp"

namespace clew {

/// A finished run against the solver, in words: "You beat the solver by 14 steps".
std::string verdict(const Run& run, const Par& par);

/// What the next star takes.
std::string advice(const Run& run, const Par& par);

/// The line that lets a finished run be shared and replayed.
std::string finishedLine(const Run& run, const Par& par);

}  // namespace clew
