#pragma once

#include <string>

#include "game/build/build_session.hpp"
#include "maze/run.hpp"

namespace clew {

/// A finished run against the solver, in words: "You beat the solver by 14 steps".
std::string verdict(const Run& run, const Par& par);
/// The same for somebody else's run.
std::string watchedVerdict(const Run& run, const Par& par);

/// What the next star takes.
std::string advice(const Run& run, const Par& par);
/// Both as a player would count them and as the price does: "3 dead ends, 24 tiles in all".
std::string deadEndsOf(const Trace& trace);

/// The line that lets a finished run be shared and replayed.
std::string finishedLine(const Run& run, const Par& par);

// The same three for the last try on a building level. The last two need best to be known.
std::string verdict(const BuildSession& session);
std::string advice(const BuildSession& session);
std::string finishedLine(const BuildSession& session);

}  // namespace clew
