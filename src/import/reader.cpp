#include "import/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/grid_reader.hpp"
#include "import/other_kinds.hpp"
#include "import/picture/bitmap.hpp"
#include "import/picture/embedded_level.hpp"
#include "import/picture/tracing.hpp"
#include "import/text/sample.hpp"
#include "import/text/wall_codes.hpp"
#include "notation/digits.hpp"

namespace clew {
namespace {

/// Any more coloured tiles in a picture than these are no mere marks, and may be walls.
constexpr int mostColouredMarks = 12;

Reading refused(std::string_view name, const Remark& why,
                Unplayable::Cause cause = Unplayable::Cause::Fault) {
    return {printable(name), {aboutFile(why.severity, name, why.message, why.advice)}, Unplayable{cause}};
}

Remark noSuchMaze(std::optional<std::size_t> asked, std::size_t count, std::string_view noun) {
    return {Severity::Error,
            fmt::format("the file holds {}{}", asked && count > 0 ? "only " : "", counted(count, noun)),
            count == 0   ? "put [level] above each"
            : count == 1 ? "leave out --maze"
                         : fmt::format("pick one with --maze, from 1 to {}", count)};
}

/// Reads rows that a stage has drawn from something else than rows.
Reading readDrawn(std::string_view rows, std::string_view name, const ReadOptions& options,
                  std::string_view doubt = {}) {
    if (options.maze > 1U) return refused(name, noSuchMaze(options.maze, 1, "maze"));
    Reporter reporter(name, rows, Reporter::Origin::Drawn);
    Outline outline{.bare = false,
                    .extraText = ExtraText::Unread,
                    .separator = contains(rows, ',') ? Separator::Comma : Separator::None};
    while (!rows.empty()) outline.rows.push_back(takeLine(rows));
    Reading reading{.name = printable(name)};
    readOutline(std::move(outline), reporter, options, reading, doubt);
    reading.diagnostics = reporter.diagnostics();
    return reading;
}

Reading readTracing(const Tracing& tracing, std::string_view name, ReadOptions options) {
    const int coloured = tracing.tiles.coloured();
    if (!tracing.doubtfulWalls && coloured > 0 && coloured <= mostColouredMarks && options.walls.empty())
        options.walls = {"#"};
    const std::string size = fmt::format("{} and {}", counted(tracing.tiles.rows(), "row"),
                                         counted(tracing.tiles.cols(), "column"));
    Reading reading =
        readDrawn(tracing.rows(), name, options,
                  tracing.hasDoubtfulSize ? "without an outer wall, nothing shows where the maze ends" : "");
    if (tracing.hasDoubtfulSize)
        reading.diagnostics.push_back(aboutFile(
            Severity::Note, name, fmt::format("the maze has no outer wall, and is read as {}", size)));
    return reading;
}

Reading readPicture(std::string_view bytes, std::string_view name, const ReadOptions& options) {
    const auto bitmap = Bitmap::decode(bytes);
    if (!bitmap) return refused(name, {Severity::Error, bitmap.error()});
    std::optional<WallShade> walls;
    for (const std::string& wall : options.walls) {
        if (wall == "dark" || wall == "light") walls = wall == "dark" ? WallShade::Dark : WallShade::Light;
    }
    // The file may have been replaced since it was cropped.
    const bool isCropped =
        options.crop && options.crop->across.to <= bitmap->width && options.crop->down.to <= bitmap->height;
    const auto tracing = trace(*bitmap, isCropped ? *options.crop : bitmap->whole(), walls);
    Reading reading =
        tracing ? readTracing(*tracing, name, options)
                : refused(name,
                          {Severity::Error, "the picture shows no maze on a regular lattice",
                           "crop it to the maze, which must be drawn in blocks or in thin straight walls"},
                          Unplayable::Cause::Doubt);
    reading.origin = Reading::Origin::Picture;
    if (options.keepsSymbols)
        reading.picture = tracing ? TracedPicture{*bitmap, tracing->tiles.rowEdges, tracing->tiles.colEdges}
                                  : TracedPicture{*bitmap};
    return reading;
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

/// What stands around a grid decides whether its start and its exit may be assumed.
void readFound(Outline outline, Reporter& reporter, ReadOptions options, Reading& reading) {
    const auto classic = outline.bare ? std::nullopt : strategyOfClassic(reporter.text());
    if (classic) outline.header.strategy = *classic;
    if (classic && !options.start) options.start = Cell{1, 1};
    const bool isInProgram = outline.program && outline.program->doesMore();
    if (isInProgram) reading.origin = Reading::Origin::Program;
    readOutline(std::move(outline), reporter, options, reading,
                isInProgram && !classic ? "a program may put them anywhere" : "");
}

Reading readOneLevel(std::string_view text, bool isDamaged, std::string_view name,
                     const ReadOptions& options) {
    if (const auto kind = otherKindOf(text)) return refused(name, *kind);
    if (const auto drawn = drawWallCodes(text))
        return *drawn ? readDrawn(**drawn, name, options) : refused(name, {Severity::Error, drawn->error()});

    Reporter reporter(name, text);
    auto [beginnings, outline, isProgram] = outlinesOf(reporter, options.maze);
    const auto asObject = asJsonObject(text);
    if (asObject && !outline) return refused(name, *asObject);

    Reading reading{.name = printable(name), .mazes = beginnings.size()};
    if (outline && (!isDamaged || checkDamage(*outline, reporter))) {
        readFound(std::move(*outline), reporter, options, reading);
    } else if (!reporter.failed()) {
        const Remark why = noSuchMaze(options.maze, beginnings.size(), "maze");
        reporter.ask(beginnings.size() > 1 ? beginnings[1] : std::string_view(), why.message, why.advice);
        if (beginnings.size() > 1) reading.outcome = Unplayable{Unplayable::Cause::Doubt};
    }
    if (asObject && reading.board() == nullptr) return refused(name, *asObject);
    reading.diagnostics = reporter.diagnostics();
    if (auto* failure = std::get_if<Unplayable>(&reading.outcome); failure != nullptr &&
                                                                   (isProgram || !looksLikeGrid(text)) &&
                                                                   reading.origin != Reading::Origin::Program)
        failure->cause = Unplayable::Cause::NoGrid;
    return reading;
}

/// For a level that is part of a file: saving it over the file would lose the rest.
Reading asPart(Reading reading) {
    reading.origin = Reading::Origin::Dialect;
    reading.extraText = ExtraText::Unread;
    if (auto* failure = std::get_if<Unplayable>(&reading.outcome)) failure->cause = Unplayable::Cause::Fault;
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
    if (isPicture(bytes)) {
        const auto level = embeddedLevelIn(bytes);
        return level ? asPart(readOneLevel(*level, false, name, options)) : readPicture(bytes, name, options);
    }
    const DecodedText decoded(bytes);
    if (contains(decoded.text(), '\0')) {
        return refused(name,
                       {Severity::Error, "this is not a text file, or not one in UTF-8",
                        "a level is text or a PNG, BMP, GIF or JPEG picture: save it as "
                        "UTF-8, or export a spreadsheet as CSV"},
                       Unplayable::Cause::NoGrid);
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
    return asPart(std::move(reading));
}

std::optional<Grid> readGrid(std::string_view text) {
    const bool onlyTiles =
        std::ranges::all_of(text, [](char c) { return c == '\n' || c == '\r' || tileOf(c); });
    const std::string level = std::string(onlyTiles ? ownNotationLine : "").append(text);
    const Reading reading = readLevelText(level, {}, {.assumeEndpoints = false});
    return reading.level() != nullptr ? std::optional(reading.level()->grid) : std::nullopt;
}

}  // namespace clew
