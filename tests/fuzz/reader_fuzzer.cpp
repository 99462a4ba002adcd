// Feeds the reader arbitrary bytes. docs/level-format.md says how to run it.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "classroom/marking.hpp"
#include "import/lossless_digits.hpp"
#include "import/reader.hpp"
#include "notation/level_text.hpp"

namespace clew {
namespace {

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

/// Has the reader find a place in the text for a tile.
std::vector<Remark> remarkOnExits(const Board& board) {
    return {{Severity::Note, "an exit", "", board.exits()}};
}

/// The input's length picks the options, so that any level file is a good seed.
ReadOptions optionsFor(std::string_view bytes) {
    const std::size_t pick = bytes.size() % 8;
    ReadOptions options{.assumeEndpoints = pick != 1, .inspect = remarkOnExits};
    if (pick == 2 || pick == 3) options.start = Cell{1, 1};
    if (pick == 3 || pick == 4) options.exits = {Cell{0, 2}, Cell{2, 1}};
    if (pick == 5) options.walls = {std::string(1, bytes[bytes.size() / 2])};
    if (pick == 6) options.exits = {std::string(1, bytes[bytes.size() / 2])};
    if (pick == 7) options.maze = 2;
    options.keepsSymbols = true;
    return options;
}

void probe(std::string_view bytes) {
    const Reading reading = readLevelText(bytes, "fuzz", optionsFor(bytes));
    const auto& diagnostics = reading.diagnostics;
    require(reading.board() != nullptr ||
                std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0,
            "a refusal says why");
    std::string shown = render(diagnostics);
    std::erase(shown, '\n');
    require(printable(shown) == shown, "messages are printable");

    if (const Level* level = reading.level()) {
        const Reading again = readLevelText(writeLevel(*level), "again", {.assumeEndpoints = false});
        require(again.level() != nullptr && *again.level() == *level, "a written level reads back");
        require(readGrid(writeGrid(level->grid)) == level->grid, "a written grid reads back");
    }
    if (const auto digits = reading.board() != nullptr ? writeDigits(*reading.board()).value_or("") : "";
        !digits.empty()) {
        require(readLevelText(digits, "digits").takeBoard().has_value(), "digits read back");
    }

    static const Board square = readLevelText("#####\n#S..#\n#.#E#\n#####\n", "square").takeBoard().value();
    const Marking marks =
        marking(reading.board() != nullptr ? *reading.board() : square, {}, Answer(bytes)).finish();
    require(marks.isRight() == marks.message().empty(), "a verdict but right has a reason");
}

}  // namespace
}  // namespace clew

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    clew::probe({reinterpret_cast<const char*>(data), size});
    return 0;
}
