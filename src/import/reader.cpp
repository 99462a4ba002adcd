#include "import/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/grid_reader.hpp"
#include "import/other_kinds.hpp"
#include "import/picture/bitmap.hpp"
#include "import/picture/tracing.hpp"
#include "import/text/sample.hpp"
#include "import/text/wall_codes.hpp"
#include "notation/digits.hpp"

namespace clew {
namespace {

/// Any more coloured tiles in a picture than these are no mere marks, and may be walls.
constexpr int mostColouredMarks = 12;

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
                    .extraText = ExtraText::Unread,
                    .separator = contains(rows, ',') ? Separator::Comma : Separator::None};
    while (!rows.empty()) outline.rows.push_back(takeLine(rows));
    Reading reading{.name = printable(name)};
    readOutline(std::move(outline), reporter, options, reading);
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
    if (!tracing->isWallUnclear && tracing->colouredTiles > 0 &&
        tracing->colouredTiles <= mostColouredMarks && options.walls.empty())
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
    if (outline.extraText == ExtraText::Title && !damageIn(outline.header.title).empty()) {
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
    outline.extraText = ExtraText::Unread;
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
    if (asObject && (!outline || (!outline->coordinates.pairs.empty() && !options.givesBothEndpoints())))
        return refused(name, *asObject);

    Reading reading{.name = printable(name), .mazes = beginnings.size()};
    if (outline && (!isDamaged || checkDamage(*outline, reporter))) {
        const auto classic = outline->bare ? std::nullopt : strategyOfClassic(text);
        ReadOptions known = options;
        if (classic) outline->header.strategy = *classic;
        if (classic && !known.start) known.start = Cell{1, 1};
        readOutline(std::move(*outline), reporter, known, reading);
    } else if (!reporter.failed()) {
        const Remark why = noSuchMaze(options.maze, beginnings.size(), "maze");
        reporter.ask(beginnings.size() > 1 ? beginnings[1] : std::string_view(), why.message, why.advice);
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
    if (isPackText(decoded.text()))
        return readFromPack(readPackText(decoded.text(), looksLikeGrid), name, options);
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
    reading.extraText = ExtraText::Unread;
    return reading;
}

std::optional<Grid> readGrid(std::string_view text) {
    const bool onlyTiles =
        std::ranges::all_of(text, [](char c) { return c == '\n' || c == '\r' || tileOf(c); });
    const std::string level = std::string(onlyTiles ? ownNotationLine : "").append(text);
    const Reading reading = readLevelText(level, {}, {.assumeEndpoints = false});
    return reading.level() != nullptr ? std::optional(reading.level()->grid) : std::nullopt;
}

}  // namespace clew
