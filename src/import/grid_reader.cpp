#include "import/grid_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "import/endpoints.hpp"
#include "import/interpretation.hpp"
#include "notation/flaws.hpp"

namespace clew {
namespace {

SymbolGrid symbolsOf(const CellTable& table, const Meanings& meanings, Header header) {
    SymbolGrid grid{.rows = table.rows(), .cols = table.cols(), .header = std::move(header)};
    std::vector<Symbol> symbols = table.symbols();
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
            ++grid.kinds[grid.cells.emplace_back(kindOf[static_cast<unsigned char>(table.at({row, col}))])]
                  .count;
    }
    if (grid.kinds.back().count == 0) grid.kinds.pop_back();
    return grid;
}

std::vector<std::string> wallsOf(const CellTable& table, const Meanings& meanings) {
    std::vector<std::string> walls;
    for (const Symbol& symbol : table.symbols()) {
        if (meanings[symbol.code] == Tile::Wall) walls.push_back(symbol.name);
    }
    return walls;
}

/// The pipeline from an outline on: table of cells, meanings, grid, endpoints, board. Each stage reports what
/// it can, and the next one runs if there is still something for it to work on.
class LevelReader {
public:
    LevelReader(Reporter& reporter, const ReadOptions& options, Reading& reading)
        : reporter_(&reporter), options_(&options), reading_(&reading) {}

    void read(Outline outline, std::string_view doubt) {
        const auto table = shapedTable(outline);
        if (!table) return;
        if (shaped_ && !reporter_->failed() && !outline.excess) failure().cause = Unplayable::Cause::Doubt;
        const auto meanings = explain(*table, outline.notation, *options_, *reporter_);
        if (shaped_ && options_->keepsSymbols) {
            reading_->symbols = symbolsOf(
                *table, meanings ? *meanings : chooseMeanings(table->symbols(), outline.notation, *options_),
                outline.header);
        }
        if (!meanings || !shaped_ || isTooLargeForKeys(*table, *meanings)) return;

        Level level{std::move(outline.header), tilesOf(*table, *meanings)};
        EndpointPlacer placer(level.grid, *table, *meanings, *options_, *reporter_);
        if (!placer.applyOptions() || (options_->assumeEndpoints && !placer.checkWall())) return;
        if (outline.program && !options_->asWritten &&
            !outline.program->check(level.grid, wallsOf(*table, *meanings), *reporter_)) {
            failure().cause = Unplayable::Cause::NotAsWritten;
            return;
        }
        const bool losesSymbols =
            !options_->walls.empty() && strayFloor(table->symbols(), *meanings, *options_);
        reading_->extraText = losesSymbols ? ExtraText::Unread : outline.extraText;
        if (hasCollectibles(table->symbols(), *meanings)) {
            reporter_->report(Severity::Note, {}, "'C' is read as floor, as Clew has nothing to collect");
            reading_->extraText = ExtraText::Unread;
        }
        const bool understood = !reporter_->failed();
        if (options_->assumeEndpoints && understood)
            hint_ = doubt.empty() ? placer.assume(outline.coordinates) : fmt::format("{}, so", doubt);
        if (meanings->dialect->has(Dialect::SpecialTiles) && outline.bare && table->isPacked() &&
            options_->walls.empty())
            reading_->origin = Reading::Origin::OwnNotation;
        // Only now, so that the level still comes out as a draft, which the editor can mend.
        if (const auto& excess = outline.excess)
            reporter_->error(excess->at, excess->message, excess->advice);
        finish(std::move(level), *table, understood, placer.hasAssumed());
    }

private:
    Unplayable& failure() { return std::get<Unplayable>(reading_->outcome); }
    std::optional<CellTable> shapedTable(const Outline& outline) {
        auto table = CellTable::split(outline, options_->walls, *reporter_);
        if (!table) return table;
        const auto& symbols = table->symbols();
        shaped_ =
            table->shape(floorIsSpaces(symbols, *options_), possibleWalls(symbols, *options_), *reporter_);
        const std::size_t rows = table->rows();
        const std::size_t cols = table->cols();
        const auto fits = [&](const StatedSize& size) {
            // It may leave out the border, or count a drawing's cells.
            return size.fits(rows, cols) || size.fits(rows - 2, cols - 2) ||
                   (table->hasPosts() && size.fits(rows / 2, cols / 2));
        };
        // Of several lines of numbers, the first need not be the size.
        if (const auto size = outline.size; size && !fits(*size) && outline.coordinates.bareNumbers.empty()) {
            reporter_->error(size->line,
                             fmt::format("this size does not fit the grid, which has {} and {}",
                                         counted(rows, "row"), counted(cols, "column")),
                             "correct the size or the grid, or delete this line");
        }
        return table;
    }

    /// Refuses before the memory is taken. An editor may still open the level, to mend it.
    bool isTooLargeForKeys(const CellTable& table, const Meanings& meanings) {
        if (!options_->assumeEndpoints || std::max(table.rows(), table.cols()) <= maxSideWithKeys ||
            std::ranges::none_of(meanings.tiles, isKey)) {
            return false;
        }
        const Remark flaw = describe({Flaw::Kind::TooLargeForKeys}, {});
        reporter_->error(table.textOf({}), flaw.message, flaw.advice);
        failure().cause = Unplayable::Cause::Fault;
        return true;
    }

    void finish(Level level, const CellTable& table, bool understood, bool hasAssumed) {
        const std::vector<Flaw> flaws = findFlaws(level);
        if (!reporter_->failed()) reportMissingEndpoints(flaws, table);
        for (const Flaw& flaw : flaws) {
            if (!flaw.isMissingEndpoint()) report(describe(flaw, level), table, flaw.cells.size() - 1);
        }
        if (!understood) return;
        if (reporter_->failed()) {
            const bool lacksOnlyEndpoints =
                !flaws.empty() && std::ranges::all_of(flaws, &Flaw::isMissingEndpoint);
            if (reading_->isOwnNotation() && !lacksOnlyEndpoints) failure().cause = Unplayable::Cause::Fault;
            failure().draft = std::move(level);
            return;
        }
        // Only a solid thread can still be refused.
        std::optional<Level> draft = level.header.hasSolidThread ? std::optional(level) : std::nullopt;
        auto board = Board::make(std::move(level));
        if (!board) {
            report(describe(board.error().front(), *draft), table, 0);
            failure().cause = Unplayable::Cause::Fault;
            failure().draft = std::move(draft);
            return;
        }
        reading_->outcome = Playable{std::move(*board), hasAssumed};
        if (!options_->inspect) return;
        for (const Remark& remark : options_->inspect(*reading_->board())) report(remark, table, 0);
    }

    void reportMissingEndpoints(const std::vector<Flaw>& flaws, const CellTable& table) {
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
        reporter_->ask(table.textOf({}), "the level has " + each("no start", "no exit"),
                       lead + " pass " + each("--start ROW,COL", "--exit ROW,COL"));
    }

    void report(const Remark& remark, const CellTable& table, std::size_t cell) {
        const std::string_view at =
            remark.cells.empty() ? std::string_view() : table.textOf(remark.cells[cell]);
        reporter_->report(remark.severity, at, remark.message, remark.advice);
    }

    Reporter* reporter_;
    const ReadOptions* options_;
    Reading* reading_;
    bool shaped_ = false;
    std::string hint_;
};

}  // namespace

void readOutline(Outline outline, Reporter& reporter, const ReadOptions& options, Reading& reading,
                 std::string_view doubt) {
    LevelReader(reporter, options, reading).read(std::move(outline), doubt);
}

}  // namespace clew
