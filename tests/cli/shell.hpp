#pragma once

#include <string>
#include <string_view>

#include "support/scratch.hpp"

namespace clew::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// A scratch folder in which `clew` is the program just built. It holds `fork.maze`, a small level with one
/// dead end, and `shut.maze`, which has no way out.
class Shell : public Scratch {
public:
    Shell();

    Outcome run(std::string_view commands) const;
    /// What the commands print, to either stream, when that is a terminal.
    std::string onTerminal(std::string_view commands) const;

private:
    Scratch streams_;
};

}  // namespace clew::test
