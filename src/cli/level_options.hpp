#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/subcommand.hpp"
#include "game/library/level_source.hpp"
#include "import/reader.hpp"
#include "maze/search_plan.hpp"

namespace clew::cli {

/// --start, --exit, --wall and --as-written.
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
    /// The levels of a pack's folder or file, or else the one level. Reports an empty folder.
    std::optional<std::vector<LevelSource>> sources(Console& console) const;
    /// For a call that reads no level, for the `reason` given. Returns false, after an error, if it has
    /// options.
    bool checkNoOptions(Console& console, std::string_view reason) const;
};

/// Notes each file that is skipped. Null, after an error, if part of the folder cannot be read.
std::shared_ptr<const Pack> openPack(const std::filesystem::path& folder, Console& console);

/// Reads one of many levels, and reports only its errors and warnings.
std::optional<Board> loadQuietly(LevelSource& source, Console& console);

/// --order, --peek and --no-peek.
struct StrategyOptions {
    std::optional<Order> order;
    bool peek = false;
    bool noPeek = false;

    std::vector<Parameter> parameters();
    /// A level's own strategy, with these options in place of its parts.
    Strategy over(Strategy own) const;
};

/// Those three, and --algorithm.
struct SearchOptions {
    StrategyOptions strategy;
    std::optional<Algorithm> algorithm;

    std::vector<Parameter> parameters();
    bool isGiven() const { return algorithm || strategy.order || strategy.peek || strategy.noPeek; }
    /// Returns false, after an error, if they do not go together.
    bool check(Console& console) const;
    SearchPlan over(Strategy own) const {
        return {algorithm.value_or(Algorithm::Backtracker), strategy.over(own)};
    }
};

}  // namespace clew::cli
