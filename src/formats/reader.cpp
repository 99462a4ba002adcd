#include "formats/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/bitmap.hpp"
#include "formats/encoding.hpp"
#include "formats/flaws.hpp"
#include "formats/header.hpp"
#include "formats/interpretation.hpp"
#include "formats/marks.hpp"
#include "formats/other_kinds.hpp"
#include "formats/sample.hpp"
#include "formats/text.hpp"
#include "formats/tracing.hpp"
#include "formats/wall_codes.hpp"

namespace clew {
namespace {

/// Any more coloured tiles in a picture than these are no mere marks, and may be walls.
constexpr int mostColouredMarks = 12;

SymbolGrid symbolsOf(const Sheet& sheet, const Meanings& meanings, Header header) {
    SymbolGrid grid{.rows = sheet.rows(), .cols = sheet.cols(), .header = std::move(header)};
    std::vector<Symbol> symbols = sheet.symbols();
    // Short rows are filled with blanks.
    if (std::ranges::count(symbols, ' ', &Symbol::code) == 0) symbols.push_back({' ', " ", 0});
    std::array<std::uint8_t, 256> kindOf{};
    for (const auto& [code, name, count] : symbols) {
        kindOf[static_cast<unsigned char>(code)] = static_cast<std::uint8_t>(grid.kinds.size());
        const bool isGuess = isSpecial(meanings[code]) && !meanings.matches;
        grid.kinds.push_back({name, 0, isGuess ? Tile::Floor : meanings[code]});
    }
    for (int row = 0; row < grid.rows; ++row) {
        for (int col = 0; col < grid.cols; ++col)
            ++grid.kinds[grid.cells.emplace_back(kindOf[static_cast<unsigned char>(sheet.at({row, col}))])]
                  .count;
    }
    if (grid.kinds.back().count == 0) grid.kinds.pop_back();
    return grid;
}

/// The pipeline from an outline on: sheet of cells, meanings, grid, marks, board. Each stage reports what it
/// can, and the next one runs if there is still something for it to work on.
class LevelReader {
public:
    LevelReader(Reporter& reporter, const ReadOptions& options, Reading& reading)
        : reporter_(&reporter), options_(&options), reading_(&reading) {}

    void read(Outline outline) {
        const auto sheet = shapedSheet(outline);
        if (!sheet) return;
        reading_->needsAsking = shaped_ && !reporter_->failed() && !outline.excess;
        const auto meanings = explain(*sheet, outline.notation, *options_, *reporter_);
        if (shaped_ && options_->keepsSymbols) {
            reading_->symbols = symbolsOf(
                *sheet, meanings ? *meanings : chooseMeanings(sheet->symbols(), outline.notation, *options_),
                outline.header);
        }
        if (!meanings || !shaped_ || isTooLargeForKeys(*sheet, *meanings)) return;

        Level level{std::move(outline.header), tilesOf(*sheet, *meanings)};
        Marker marker(level.grid, *sheet, *meanings, *options_, *reporter_);
        if (!marker.applyOptions() || (options_->assumeMarks && !marker.checkWall())) return;
        const bool losesSymbols =
            !options_->walls.empty() && strayFloor(sheet->symbols(), *meanings, *options_);
        reading_->besides = losesSymbols ? Besides::Unread : outline.besides;
        if (hasCollectibles(sheet->symbols(), *meanings)) {
            reporter_->report(Severity::Note, {}, "'C' is read as floor, as Clew has nothing to collect");
            reading_->besides = Besides::Unread;
        }
        const bool understood = !reporter_->failed();
        if (options_->assumeMarks && understood) hint_ = marker.assume(outline.coordinates);
        reading_->hasAssumedMarks = marker.hasAssumed();
        reading_->ownNotation = meanings->dialect->has(Dialect::SpecialTiles) && outline.bare &&
                                sheet->isPacked() && options_->walls.empty();
        // Only now, so that the level still comes out as a draft, which the editor can mend.
        if (const auto& excess = outline.excess)
            reporter_->error(excess->at, excess->message, excess->advice);
        finish(std::move(level), *sheet, understood);
    }

private:
    std::optional<Sheet> shapedSheet(const Outline& outline) {
        auto sheet = Sheet::split(outline, options_->walls, *reporter_);
        if (!sheet) return sheet;
        const auto& symbols = sheet->symbols();
        shaped_ =
            sheet->shape(floorIsSpaces(symbols, *options_), possibleWalls(symbols, *options_), *reporter_);
        const std::size_t rows = sheet->rows();
        const std::size_t cols = sheet->cols();
        const auto fits = [&](const StatedSize& size) {
            // It may leave out the border, or count a drawing's cells.
            return size.fits(rows, cols) || size.fits(rows - 2, cols - 2) ||
                   (sheet->hasPosts() && size.fits(rows / 2, cols / 2));
        };
        // Of several lines of numbers, the first need not be the size.
        if (const auto size = outline.size; size && !fits(*size) && outline.coordinates.at.empty()) {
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
        reading_->needsAsking = false;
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
            reading_->needsAsking &= reading_->lacksOnlyMarks || !reading_->ownNotation;
            reading_->draft = std::move(level);
            return;
        }
        reading_->board = *Board::make(std::move(level));
        reading_->needsAsking = false;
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

Reading refused(std::string_view name, const Remark& why) {
    return {printable(name), {aboutFile(why.severity, name, why.message, why.advice)}};
}

Remark noSuchMaze(std::optional<std::size_t> asked, std::size_t count, std::string_view noun) {
    return {Severity::Error,
            fmt::format("the file holds {}{}", asked && count > 0 ? "only " : "", counted(count, noun)),
            count == 0   ? "put [level] above each"
            : count == 1 ? "leave out --maze"
                         : fmt::format("pick one with --maze, from 1 to {}", count)};
}

/// Reads rows that a stage has drawn from something else than rows.
Reading readDrawn(std::string_view rows, std::string_view name, const ReadOptions& options) {
    if (options.maze > 1U) return refused(name, noSuchMaze(options.maze, 1, "maze"));
    Reporter reporter(name, rows, Reporter::Origin::Drawn);
    Outline outline{.bare = false,
                    .besides = Besides::Unread,
                    .separator = contains(rows, ',') ? Separator::Comma : Separator::None};
    while (!rows.empty()) outline.rows.push_back(takeLine(rows));
    Reading reading{.name = printable(name)};
    LevelReader(reporter, options, reading).read(std::move(outline));
    reading.diagnostics = reporter.diagnostics();
    return reading;
}

Reading readPicture(std::string_view bytes, std::string_view name, ReadOptions options) {
    const auto tracing = tracePicture(bytes);
    if (!tracing) {
        return refused(name,
                       {Severity::Error, tracing.error(),
                        "a maze's picture is drawn in blocks or in thin straight walls, dark on light"});
    }
    if (tracing->colouredTiles > 0 && tracing->colouredTiles <= mostColouredMarks && options.walls.empty())
        options.walls = {"#"};
    return readDrawn(tracing->rows, name, options);
}

/// Bytes that are not UTF-8 do no harm, except in the grid and in the header's texts. Returns false after an
/// error.
bool checkDamage(Outline& outline, Reporter& reporter) {
    const auto damageIn = [](std::string_view text) {
        const std::size_t at = text.find(replacementCharacter);
        return at == std::string_view::npos ? std::string_view() : text.substr(at);
    };
    const auto refuse = [&](std::string_view at) {
        reporter.error(at, "the text is not UTF-8", "save the file as UTF-8");
        return false;
    };
    if (outline.besides == Besides::Title && !damageIn(outline.header.title).empty()) {
        reporter.report(Severity::Warning, damageIn(reporter.text()),
                        "the line above the grid is not UTF-8, so it is no title", "save the file as UTF-8");
        outline.header.title.clear();
    }
    for (const std::string& text : {outline.header.title, outline.header.author, outline.header.note}) {
        if (!damageIn(text).empty())
            return refuse(damageIn(reporter.text().substr(reporter.text().find(text))));
    }
    for (const std::string_view row : outline.rows) {
        bool isWhole = true;
        if (!damageIn(row).empty())
            forEachCell(row, outline.separator,
                        [&](std::string_view cell) { return isWhole = damageIn(cell).empty(); });
        if (!isWhole) return refuse(damageIn(row));
    }
    // Saving over the file would lose those bytes.
    outline.bare = false;
    outline.besides = Besides::Unread;
    return true;
}

Reading readOneLevel(std::string_view text, bool isDamaged, std::string_view name,
                     const ReadOptions& options) {
    if (const auto kind = otherKindOf(text)) return refused(name, *kind);
    if (const auto drawn = drawWallCodes(text))
        return *drawn ? readDrawn(**drawn, name, options) : refused(name, {Severity::Error, drawn->error()});

    Reporter reporter(name, text);
    auto [beginnings, outline, isProgram] = outlinesOf(reporter, options.maze);
    const auto asObject = asJsonObject(text);
    if (asObject && (!outline || (!outline->coordinates.at.empty() && !options.givesBothMarks())))
        return refused(name, *asObject);

    Reading reading{.name = printable(name), .mazes = beginnings.size()};
    if (outline && (!isDamaged || checkDamage(*outline, reporter))) {
        LevelReader(reporter, options, reading).read(std::move(*outline));
    } else if (!reporter.failed()) {
        const Remark why = noSuchMaze(options.maze, beginnings.size(), "maze");
        reporter.error(beginnings.size() > 1 ? beginnings[1] : std::string_view(), why.message, why.advice);
        reading.needsAsking = beginnings.size() > 1;
    }
    if (asObject && !reading.board) return refused(name, *asObject);
    reading.diagnostics = reporter.diagnostics();
    reading.lacksGrid = !reading.board && (isProgram || !looksLikeGrid(text));
    reading.needsAsking &= !reading.lacksGrid || reading.draft;
    return reading;
}

Reading readFromPack(PackText pack, std::string_view name, const ReadOptions& options) {
    const std::vector<const PackedLevel*> levels = pack.levels();
    const std::size_t number = options.maze.value_or(levels.size() == 1 ? 1 : 0);
    Reading reading = number >= 1 && number <= levels.size()
                          ? readPackedLevel(*levels[number - 1], name, options)
                          : refused(name, noSuchMaze(options.maze, levels.size(), "level"));
    if (!options.maze && !levels.empty()) reading.pack = std::move(pack);
    return reading;
}

}  // namespace

Reading readLevelText(std::string_view bytes, std::string_view name, const ReadOptions& options) {
    if (isPicture(bytes)) return readPicture(bytes, name, options);
    const DecodedText decoded(bytes);
    if (contains(decoded.text(), '\0')) {
        Reading binary = refused(name, {Severity::Error, "this is not a text file, or not one in UTF-8",
                                        "a level is text or a PNG, BMP, GIF or JPEG picture: save it as "
                                        "UTF-8, or export a spreadsheet as CSV"});
        binary.lacksGrid = true;
        return binary;
    }
    if (isPackText(decoded.text())) return readFromPack(readPackText(decoded.text()), name, options);
    return readOneLevel(decoded.text(), decoded.isDamaged(), name, options);
}

bool mayBeReadable(std::string_view beginning) {
    return mayBeText(beginning) || isPicture(beginning);
}

Reading readPackedLevel(const PackedLevel& level, std::string_view name, ReadOptions options) {
    options.maze.reset();
    Reading reading =
        readOneLevel(level.text, level.text.find(replacementCharacter) != std::string::npos, name, options);
    for (Diagnostic& diagnostic : reading.diagnostics) {
        Place& place = diagnostic.place;
        if (place.line == 0) place = placeIn("[level]", 0, 0);
        place.line += level.line;
    }
    // Saving it over the file would lose the others.
    reading.ownNotation = reading.lacksGrid = reading.needsAsking = false;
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
