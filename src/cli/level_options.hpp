#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/subcommand.hpp"
#include "formats/reader.hpp"

namespace clew::cli {

/// --start, --exit and --wall.
std::vector<Parameter> readParameters(ReadOptions& options);

/// The level that a command works on: FILE, and the options for reading it.
struct LevelInput {
    std::string file;
    ReadOptions options;

    std::vector<Parameter> parameters(std::string name = "FILE",
                                      std::string help = "The level, or - for standard input",
                                      bool required = true);
    /// Reads the level, and reports all there is to say about it.
    std::optional<Board> load(Console& console) const;
    /// For a call that reads no level, for the `reason` given. Returns false, after an error, if it has
    /// options.
    bool checkNoOptions(Console& console, std::string_view reason) const;
};

/// --order, --peek and --no-peek.
struct StrategyOptions {
    std::optional<Order> order;
    bool peek = false;
    bool noPeek = false;

    std::vector<Parameter> parameters();
    /// A level's own strategy, with these options in place of its parts.
    Strategy over(Strategy own) const;
};

}  // namespace clew::cli
