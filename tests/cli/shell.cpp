#include "cli/shell.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

namespace clew::test {

Shell::Shell() {
    write("fork.maze", "#####\n#S.E#\n#.###\n");
    write("shut.maze", "S.#E\n");
}

Outcome Shell::run(std::string_view commands) const {
    const auto script = streams_.write("script", commands);
    const std::string call = fmt::format(
        "cd '{0}' && PATH='{1}':\"$PATH\" TERM=xterm NO_COLOR= sh '{2}' </dev/null >'{2}.out' 2>'{2}.err'",
        path().string(), CLEW_PROGRAM_DIR, script.string());
    const int status = std::system(call.c_str());
    return {WEXITSTATUS(status), contentsOf(streams_ / "script.out"), contentsOf(streams_ / "script.err")};
}

std::string Shell::onTerminal(std::string_view commands) const {
    return run(fmt::format("script -qec \"sh '{}'\" /dev/null", streams_.write("inner", commands).string()))
        .out;
}

}  // namespace clew::test
