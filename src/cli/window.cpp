#include "cli/window.hpp"

#include "cli/progress_line.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"

namespace clew::cli {

Status openWindow(const Opening& opening, Console& console) {
    const auto announce = [&console](const std::string& line) {
        console.print(line + '\n');
        console.flush();
    };
    const auto warn = [&console](const std::string& message) {
        console.report(std::array{aboutFile(Severity::Warning, "clew", printable(message))});
    };
    const auto ended = runGame(opening, announce, warn);
    if (!ended) console.error("clew", printable(ended.error()));
    return ended ? Status::Yes : Status::Trouble;
}

Status openWindowOn(const LevelInput& input, Purpose purpose, Console& console,
                    const StrategyOptions& strategy) {
    LevelSource source{.file = input.file, .options = input.options};
    // A pipe can be read only once, and the game may need the level again.
    std::error_code ignored;
    if (input.file == "-" || std::filesystem::is_fifo(input.file, ignored)) {
        auto text = readFile(input.file);
        if (!text) console.error(printable(input.file), text.error().message);
        if (!text) return Status::Trouble;
        source = {.text = std::move(*text), .name = "<stdin>", .options = input.options};
    }
    Reading reading =
        withProgress("Reading", purpose == Purpose::Edit ? source.readingForEditor() : source.reading());

    const bool opensInEditor = purpose == Purpose::Edit ? reading.level() != nullptr : reading.lacksOnlyMarks;
    if (purpose != Purpose::Edit || !opensInEditor) console.report(reading.diagnostics);
    if (!reading.board && !opensInEditor) return Status::Trouble;

    const Strategy chosen = strategy.over(reading.level()->header.strategy);
    return openWindow(
        [&](Context& context) {
            openReading(context, std::move(source), std::move(reading), purpose, chosen);
        },
        console);
}

std::vector<Parameter> withOptionalFile(LevelInput& input, std::string name, std::string help) {
    std::vector<Parameter> parameters = readParameters(input.options);
    parameters.insert(parameters.begin(), optionalArgument(std::move(name), input.file, std::move(help)));
    return parameters;
}

}  // namespace clew::cli
