#include <array>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/level_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "formats/digits.hpp"
#include "formats/text.hpp"
#include "formats/writer.hpp"
#include "game/folder.hpp"
#include "game/level_source.hpp"

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

/// Whether `output` is a file with something in it. One behind /dev/stdout or the like is only added to.
bool wouldBeReplaced(const fs::path& output) {
    std::error_code ignored;
    return output != "-" && !isOpenStream(output) && fs::is_regular_file(output, ignored) &&
           fs::file_size(output, ignored) > 0;
}

class Convert : public Subcommand {
public:
    Usage usage() override {
        return Usage{"convert",
                     "Write a level in Clew's notation, or as a grid of 0, 1 and 2",
                     {"clew convert maze.csv -o level.maze", "clew convert level.maze --digits",
                      "clew convert my-levels/ -o my-levels.pack"}}
            .add(level_.parameters())
            .add({option("-o,--output", "OUT", output_, "Write this file, not standard output"),
                  flag("--digits", digits_, "Write 0 for floor, 1 for wall and 2 for an exit")});
    }

    Status run(Console& console) override {
        if (level_.file != "-" && isFolder(level_.file))
            return packFolder(console) ? Status::Yes : Status::Trouble;
        const Reading input = readLevel(level_.file, level_.options);
        console.report(input.diagnostics);
        if (!input.board) return Status::Trouble;
        if (const auto loss = lossFromReplacing(input)) {
            console.error(output_, fmt::format("replacing this file would lose {}", *loss),
                          "write to another file");
            return Status::Trouble;
        }
        const auto text = digits_ ? asDigits(*input.board, console) : writeLevel(input.board->level());
        return text && console.deliver(output_, *text) ? Status::Yes : Status::Trouble;
    }

private:
    bool packFolder(Console& console) const {
        if (!level_.checkNoOptions(console, "is a folder")) return false;
        const auto pack = Pack::opening(level_.file).finish();
        auto text = withProgress("Packing", Pack::writing(pack));
        if (digits_) text = tl::unexpected<std::string>("--digits takes one level, not a folder.");
        if (text && !output_.empty() && output_ != "-" && isInside(output_, pack->folder))
            text =
                tl::unexpected<std::string>("the pack would then hold itself. Write it outside the folder.");
        if (text && wouldBeReplaced(output_) && !readLevel(output_).pack)
            text = tl::unexpected(fmt::format("{} is no pack, so it is not replaced.", nameOfFile(output_)));
        if (!text) console.error(nameOfFile(level_.file), printable(trimEnd(text.error(), ".")));
        return text && console.deliver(output_, *text);
    }

    /// A level may replace a level, but nothing else.
    std::optional<std::string_view> lossFromReplacing(const Reading& input) const {
        if (!wouldBeReplaced(output_)) return std::nullopt;
        constexpr std::string_view rest = "what it holds besides the maze";
        std::error_code ignored;
        if (fs::equivalent(level_.file == "-" ? "/dev/stdin" : level_.file, output_, ignored)) {
            if (digits_ && input.board->header() != Header{}) return "its header";
            return input.besides == Besides::Unread ? std::optional(rest) : std::nullopt;
        }
        const Reading old = readLevel(output_);
        if (!old.board) return "its contents, which are not a playable level";
        return old.besides != Besides::Nothing ? std::optional(rest) : std::nullopt;
    }

    std::optional<std::string> asDigits(const Board& board, Console& console) const {
        auto text = withProgress("Converting", inOneSlice([&] { return writeDigits(board); }));
        const std::string name = nameOfFile(level_.file);
        if (!text) {
            console.error(name,
                          fmt::format("as digits, the level would lose {}", fmt::join(text.error(), " and ")),
                          "digits hold walls and exits, and a start at (1, 1) inside a full border; "
                          "leave out --digits to keep everything, or make a maze that fits with 'clew "
                          "generate --format digits'");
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

std::unique_ptr<Subcommand> convertCommand() {
    return std::make_unique<Convert>();
}

}  // namespace clew::cli
