#include "formats/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/encoding.hpp"
#include "formats/flaws.hpp"
#include "formats/header.hpp"
#include "formats/interpretation.hpp"
#include "formats/marks.hpp"
#include "formats/sample.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

/// The pipeline: text, outline, sheet of cells, meanings, grid, marks, board. Each stage reports what it can,
/// and the next one runs if there is still something for it to work on.
class LevelReader {
public:
    LevelReader(Reporter& reporter, const ReadOptions& options, Reading& reading)
        : reporter_(&reporter), options_(&options), reading_(&reading) {}

    void read() {
        if (!checkEncoding(*reporter_)) return;
        auto outline = outlineOf(*reporter_);
        if (!outline) return;
        const auto sheet = shapedSheet(*outline);
        if (!sheet) return;
        const auto meanings = explain(*sheet, outline->notation, *options_, *reporter_);
        if (!meanings || !shaped_ || isTooLargeForKeys(*sheet, *meanings)) return;

        Level level{std::move(outline->header), tilesOf(*sheet, *meanings)};
        Marker marker(level.grid, *sheet, *meanings, *options_, *reporter_);
        if (!marker.applyOptions() || (options_->assumeMarks && !marker.checkWall())) return;
        const bool losesSymbols =
            !options_->walls.empty() && strayFloor(sheet->symbols(), *meanings, *options_);
        reading_->besides = losesSymbols ? Besides::Unread : outline->besides;
        if (hasCollectibles(sheet->symbols(), *meanings)) {
            reporter_->report(Severity::Note, {}, "'C' is read as floor, as Clew has nothing to collect");
            reading_->besides = Besides::Unread;
        }
        const bool understood = !reporter_->failed();
        const bool mayAssume = options_->assumeMarks && understood;
        if (!outline->coordinates.empty() && !options_->givesBothMarks()) {
            reporter_->error(
                outline->coordinates,
                "these numbers may be coordinates, whose order and base differ from file to file",
                "pass both --start ROW,COL and --exit ROW,COL, counted from 0");
        } else if (mayAssume) {
            hint_ = marker.assume();
        }
        reading_->ownNotation = meanings->dialect->has(Dialect::SpecialTiles) && outline->bare &&
                                sheet->isPacked() && options_->walls.empty();
        // Only now, so that the level still comes out as a draft, which the editor can mend.
        if (const auto& excess = outline->excess)
            reporter_->error(excess->at, excess->message, excess->advice);
        finish(std::move(level), *sheet, understood);
    }

private:
    std::optional<Sheet> shapedSheet(const Outline& outline) {
        auto sheet = Sheet::split(outline, *reporter_);
        if (!sheet) return sheet;
        const auto& symbols = sheet->symbols();
        shaped_ =
            sheet->shape(floorIsSpaces(symbols, *options_), possibleWalls(symbols, *options_), *reporter_);
        const std::size_t rows = sheet->rows();
        const std::size_t cols = sheet->cols();
        if (const auto size = outline.size;
            size && !size->fits(rows, cols) && !(sheet->hasPosts() && size->fits(rows / 2, cols / 2))) {
            reporter_->error(size->line,
                             fmt::format("this size does not fit the grid, which has {} and {}",
                                         counted(rows, "row"), counted(cols, "column")),
                             "correct the size or the grid, or delete this line");
        }
        return sheet;
    }

    /// Refuses before the memory is taken. An editor may still open the level, to mend it.
    bool isTooLargeForKeys(const Sheet& sheet, const Meanings& meanings) {
        if (!options_->assumeMarks || std::max(sheet.rows(), sheet.cols()) <= maxSideWithKeys ||
            std::ranges::none_of(meanings.tiles, isKey)) {
            return false;
        }
        const Remark flaw = describe({Flaw::Kind::TooLargeForKeys}, {});
        reporter_->error(sheet.textOf({}), flaw.message, flaw.advice);
        return true;
    }

    void finish(Level level, const Sheet& sheet, bool understood) {
        const std::vector<Flaw> flaws = findFlaws(level);
        if (!reporter_->failed()) reportMissingMarks(flaws, sheet);
        for (const Flaw& flaw : flaws) {
            if (!flaw.isMissingMark()) report(describe(flaw, level), sheet, flaw.cells.size() - 1);
        }
        if (!understood) return;
        if (reporter_->failed()) {
            reading_->lacksOnlyMarks = !flaws.empty() && std::ranges::all_of(flaws, &Flaw::isMissingMark);
            reading_->draft = std::move(level);
            return;
        }
        reading_->board = *Board::make(std::move(level));
        if (!options_->inspect) return;
        for (const Remark& remark : options_->inspect(*reading_->board)) report(remark, sheet, 0);
    }

    void reportMissingMarks(const std::vector<Flaw>& flaws, const Sheet& sheet) {
        const auto lacks = [&](Flaw::Kind kind) {
            return std::ranges::find(flaws, kind, &Flaw::kind) != flaws.end();
        };
        const bool start = lacks(Flaw::Kind::NoStart);
        const bool exit = lacks(Flaw::Kind::NoExit);
        if (!start && !exit) return;
        const auto each = [&](std::string_view ofStart, std::string_view ofExit) {
            return fmt::format("{}{}{}", start ? ofStart : "", start && exit ? " and " : "",
                               exit ? ofExit : "");
        };
        const std::string lead =
            hint_.empty() ? "mark " + each("the start with S", "an exit with E") + ", or" : hint_;
        reporter_->error(sheet.textOf({}), "the level has " + each("no start", "no exit"),
                         lead + " pass " + each("--start ROW,COL", "--exit ROW,COL"));
    }

    void report(const Remark& remark, const Sheet& sheet, std::size_t cell) {
        const std::string_view at =
            remark.cells.empty() ? std::string_view() : sheet.textOf(remark.cells[cell]);
        reporter_->report(remark.severity, at, remark.message, remark.advice);
    }

    Reporter* reporter_;
    const ReadOptions* options_;
    Reading* reading_;
    bool shaped_ = false;
    std::string hint_;
};

Reading readOneLevel(std::string_view text, std::string_view name, const ReadOptions& options) {
    Reporter reporter(name, text);
    Reading reading{.name = printable(name)};
    LevelReader(reporter, options, reading).read();
    reading.diagnostics = reporter.diagnostics();
    reading.lacksGrid = !reading.board && !(mayBeText(text) && looksLikeGrid(text));
    return reading;
}

Reading refusedForMaze(std::string_view name, std::size_t levels) {
    return {printable(name),
            {aboutFile(Severity::Error, name, fmt::format("the file holds {}", counted(levels, "level")),
                       levels == 0   ? "put [level] above each"
                       : levels == 1 ? "leave out --maze"
                                     : fmt::format("pick one with --maze, from 1 to {}", levels))}};
}

Reading readFromPack(PackText pack, std::string_view name, const ReadOptions& options) {
    const std::vector<const PackedLevel*> levels = pack.levels();
    const std::size_t number = options.maze.value_or(levels.size() == 1 ? 1 : 0);
    Reading reading = number >= 1 && number <= levels.size()
                          ? readPackedLevel(*levels[number - 1], name, options)
                          : refusedForMaze(name, levels.size());
    if (!options.maze && !levels.empty()) reading.pack = std::move(pack);
    return reading;
}

}  // namespace

Reading readLevelText(std::string_view bytes, std::string_view name, const ReadOptions& options) {
    std::string converted;
    const std::string_view text = textOf(bytes, converted);
    if (isPackText(text)) return readFromPack(readPackText(text), name, options);
    return options.maze > 1U ? refusedForMaze(name, 1) : readOneLevel(text, name, options);
}

Reading readPackedLevel(const PackedLevel& level, std::string_view name, const ReadOptions& options) {
    Reading reading = readOneLevel(level.text, name, options);
    for (Diagnostic& diagnostic : reading.diagnostics) {
        Place& place = diagnostic.place;
        if (place.line == 0) place = placeIn("[level]", 0, 0);
        place.line += level.line;
    }
    // Saving it over the file would lose the others.
    reading.ownNotation = reading.lacksGrid = false;
    reading.besides = Besides::Unread;
    return reading;
}

std::optional<Grid> readGrid(std::string_view text) {
    const bool onlyTiles =
        std::ranges::all_of(text, [](char c) { return c == '\n' || c == '\r' || tileOf(c); });
    const std::string level = std::string(onlyTiles ? ownNotationLine : "").append(text);
    const Reading reading = readLevelText(level, {}, {.assumeMarks = false});
    return reading.level() != nullptr ? std::optional(reading.level()->grid) : std::nullopt;
}

}  // namespace clew
