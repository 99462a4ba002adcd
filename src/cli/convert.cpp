#include <array>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "cli/level_options.hpp"
#include "cli/output_file.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "import/lossless_digits.hpp"
#include "import/text/sample.hpp"
#include "notation/level_text.hpp"

namespace clew::cli {
namespace {

bool isOwnLevel(std::string_view text) {
    return readWrittenLevel(text) || isOwnDigits(text);
}

bool isOwnPack(std::string_view text) {
    if (!isPackText(text)) return false;
    PackText pack = readPackText(text, looksLikeGrid);
    for (PackText::Part& part : pack.parts) {
        for (PackedLevel& level : part.levels) {
            level.text = std::string(trimEnd(level.text, "\n")) + '\n';
            if (!readWrittenLevel(level.text)) return false;
        }
    }
    return writePackText(pack) == text;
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
        if (input.board() == nullptr) return Status::Trouble;
        const auto text = digits_ ? asDigits(*input.board(), console) : writeLevel(input.board()->level());
        return text && deliver(*text, input, console) ? Status::Yes : Status::Trouble;
    }

private:
    bool packFolder(Console& console) const {
        if (!level_.checkNoOptions(console, "is a folder")) return false;
        const auto pack = openPack(level_.file, console);
        if (!pack) return false;
        auto text = withProgress("Packing", Pack::writing(pack));
        if (digits_) text = tl::unexpected<std::string>("--digits takes one level, not a folder.");
        if (text && !output_.empty() && output_ != "-" && isInside(output_, pack->folder))
            text =
                tl::unexpected<std::string>("the pack would then hold itself. Write it outside the folder.");
        if (!text) console.error(nameOfFile(level_.file), printable(trimEnd(text.error(), ".")));
        return text && deliverSafely(output_, *text, isOwnPack, console);
    }

    /// The input itself is replaced only by a text that keeps all it holds.
    bool deliver(std::string_view text, const Reading& input, Console& console) const {
        if (!wouldBeReplaced(output_) || !isSameFile(level_.file, output_))
            return deliverSafely(output_, text, isOwnLevel, console);
        if (digits_ && input.board()->header() != Header{})
            return refuseToReplace(output_, "its header", console);
        if (input.extraText == ExtraText::Unread)
            return refuseToReplace(output_, "what it holds besides the maze", console);
        return console.deliver(output_, text);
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
