#include "cli/level_options.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "game/library/folder.hpp"

namespace clew::cli {
namespace {

Complaint parsePlace(std::string_view text, CellOrSymbol& given) {
    if (text.size() == 1 || !contains(text, ',')) {
        given = std::string(text);
        return std::nullopt;
    }
    text = trim(text, " ()");
    const std::size_t comma = text.find(',');
    const auto row = parseCount(trim(text.substr(0, comma)));
    const auto col = parseCount(trim(text.substr(comma + 1)));
    if (!row || !col || std::max(*row, *col) > std::numeric_limits<int>::max()) {
        return "takes ROW,COL, counted from 0, such as 1,1, or a symbol";
    }
    given = Cell{static_cast<int>(*row), static_cast<int>(*col)};
    return std::nullopt;
}

}  // namespace

std::vector<Parameter> readParameters(ReadOptions& options) {
    const auto start = [&options](const std::string& value) {
        return parsePlace(value, options.start.emplace());
    };
    const auto exit = [&options](const std::string& value) {
        return parsePlace(value, options.exits.emplace_back());
    };
    const auto wall = [&options](const std::string& value) {
        options.walls.push_back(value);
        return Complaint();
    };
    return {{"--start", "ROW,COL", "Start here, counting from 0 at the top left; or give the symbol there",
             start},
            {.name = "--exit",
             .valueName = "ROW,COL",
             .help = "Put an exit here, or at each of a symbol (repeatable)",
             .take = exit,
             .repeatable = true},
            {.name = "--wall",
             .valueName = "SYMBOL",
             .help = "Read this symbol as wall (repeatable)",
             .take = wall,
             .repeatable = true},
            flag("--as-written", options.asWritten,
                 "Take a program's table as it stands, though the program may change it")};
}

std::vector<Parameter> LevelInput::parameters(std::string name, std::string help, bool required) {
    std::vector<Parameter> all = readParameters(options);
    const auto takeMaze = [this](const std::string& value) {
        options.maze = parseCount(value);
        return options.maze > 0U ? Complaint() : Complaint("takes a number, counted from 1");
    };
    all.push_back(
        {"--maze", "N", "Take this maze of a file or a pack that has several, counting from 1", takeMaze});
    all.insert(all.begin(), argument(std::move(name), file, std::move(help), required));
    return all;
}

std::optional<Board> LevelInput::load(Console& console) const {
    Reading reading = readLevel(file, options);
    console.report(reading.diagnostics);
    return reading.takeBoard();
}

std::optional<std::vector<LevelSource>> LevelInput::sources(Console& console) const {
    const bool namesFolder = file != "-" && isFolder(file);
    if (namesFolder && !checkNoOptions(console, "is a folder")) return std::nullopt;
    const bool isPack =
        namesFolder || (!options.overridesFile() && FileStamp::of(file) && glancingAt(file).finish().pack);
    if (!isPack) return std::vector{LevelSource{.file = file, .options = options}};

    const auto pack = openPack(file, console);
    if (!pack) return std::nullopt;
    std::vector<LevelSource> all;
    for (const Chapter& chapter : pack->chapters) {
        for (const std::filesystem::path& level : chapter.levels)
            all.push_back({.file = level, .pack = pack});
    }
    if (all.empty()) console.error(nameOfFile(file), "there are no levels in it");
    return all.empty() ? std::nullopt : std::optional(std::move(all));
}

std::shared_ptr<const Pack> openPack(const std::filesystem::path& folder, Console& console) {
    auto pack = Pack::opening(folder).finish();
    for (const std::filesystem::path& file : pack->skipped)
        console.report(
            std::array{aboutFile(Severity::Note, nameOfFile(file), "skipped, as it holds no grid")});
    for (const auto& [path, why] : pack->unread) console.error(nameOfFile(path), why.message);
    return pack->unread.empty() ? pack : nullptr;
}

std::optional<Board> loadQuietly(LevelSource& source, Console& console) {
    Reading reading = source.reading().finish();
    std::erase_if(reading.diagnostics,
                  [](const Diagnostic& remark) { return remark.severity == Severity::Note; });
    console.report(reading.diagnostics);
    return reading.takeBoard();
}

bool LevelInput::checkNoOptions(Console& console, std::string_view reason) const {
    if (!options.overridesFile()) return true;
    console.error("clew",
                  "--start, --exit, --wall, --as-written and --maze say how to read a level, but " +
                      (file.empty() ? "none is named" : nameOfFile(file).append(" ").append(reason)),
                  "name a level's file, or leave them out");
    return false;
}

std::vector<Parameter> StrategyOptions::parameters() {
    const auto takeOrder = [this](const std::string& value) {
        order = parseOrder(value);
        return order ? Complaint() : Complaint("takes U, D, L and R once each, such as RDLU");
    };
    return {{"--order", "ORDER", "Try the moves in this order, such as RDLU", takeOrder},
            flag("--peek", peek, "Take an exit that is one move away first"),
            flag("--no-peek", noPeek, "Do not, even if the level says so", {"--peek"})};
}

Strategy StrategyOptions::over(Strategy own) const {
    return {order.value_or(own.order), peek || (own.peek && !noPeek)};
}

std::vector<Parameter> SearchOptions::parameters() {
    constexpr const char* names = "backtracker, breadth-first, a-star or wall-follower";
    const auto take = [this](const std::string& value) {
        const auto* info = std::ranges::find(algorithms, lowerCase(value), &AlgorithmInfo::name);
        algorithm = static_cast<Algorithm>(info - algorithms.begin());
        return info != algorithms.end() ? Complaint() : Complaint(std::string("takes ") + names);
    };
    std::vector<Parameter> all = strategy.parameters();
    all.push_back({"--algorithm", "NAME", names, take});
    return all;
}

bool SearchOptions::check(Console& console) const {
    if (over({}).algorithm == Algorithm::Backtracker || (!strategy.peek && !strategy.noPeek)) return true;
    console.error("clew", "only the backtracker peeks", "leave out --peek and --no-peek");
    return false;
}

}  // namespace clew::cli
