#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "formats/digits.hpp"
#include "formats/writer.hpp"

namespace clew::cli {
namespace {

class Convert : public Command {
public:
    Usage usage() override {
        return Usage{"convert",
                     "Write a level in Clew's notation, or as a grid of 0, 1 and 2",
                     {"clew convert maze.csv -o level.maze", "clew convert level.maze --digits"}}
            .add(level_.parameters())
            .add({option("-o,--output", "OUT", output_, "Write this file, not standard output"),
                  flag("--digits", digits_, "Write 0 for floor, 1 for wall and 2 for an exit")});
    }

    Status run(Console& console) override {
        const auto board = level_.load(console);
        if (!board) return Status::Trouble;
        const auto text = digits_ ? asDigits(*board, console) : writeLevel(board->level());
        return text && console.deliver(output_, *text) ? Status::Yes : Status::Trouble;
    }

private:
    std::optional<std::string> asDigits(const Board& board, Console& console) const {
        auto text = withProgress("Converting", [&] { return writeDigits(board); });
        const std::string name = nameOfFile(level_.file);
        if (!text) {
            console.error(name,
                          fmt::format("as digits, the level would lose {}", fmt::join(text.error(), " and ")),
                          "digits hold walls and exits, and a start at (1, 1) inside a full border; "
                          "leave out --digits to keep everything");
            return std::nullopt;
        }
        if (board.header() != Header{}) {
            console.report(std::array{aboutFile(
                Severity::Note, name, "digits have no header, so its title and other text are left out")});
        }
        return std::move(*text);
    }

    LevelInput level_;
    std::string output_;
    bool digits_ = false;
};

}  // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

}  // namespace clew::cli
