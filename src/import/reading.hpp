#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"
#include "import/picture/bitmap.hpp"
#include "maze/board.hpp"
#include "notation/pack_text.hpp"

namespace clew {

/// What a file holds besides its grid and Clew's header.
enum class ExtraText {
    Nothing,
    /// A line of text that has become the level's title.
    Title,
    /// Prose, code or anything else that the level does not keep.
    Unread,
};

/// A grid before its symbols have a meaning.
struct SymbolGrid {
    struct Kind {
        std::string name;
        std::size_t count;
        /// What the reader takes it for, or would.
        Tile tile;
    };

    int rows = 0;
    int cols = 0;
    /// The commonest first.
    std::vector<Kind> kinds;
    /// Each cell's kind, in reading order.
    std::vector<std::uint8_t> cells;
    Header header;

    std::size_t kindAt(Cell cell) const {
        return cells[static_cast<std::size_t>(cell.row) * cols + cell.col];
    }
};

/// A picture, and where the grid's rows and columns lie in it.
struct TracedPicture {
    Bitmap bitmap;
    /// Empty where no maze was found.
    std::vector<double> rowEdges;
    std::vector<double> colEdges;
};

struct Playable {
    Board board;
    bool hasAssumedEndpoints = false;
};

struct Unplayable {
    enum class Cause {
        Fault,
        /// The user can settle it by saying which maze, which walls and which marks.
        Doubt,
        /// The program may change its table. The user can have it taken as written.
        NotAsWritten,
        /// It is no level, and does not look like a broken one either.
        NoGrid,
    };

    Cause cause = Cause::Fault;
    /// Where the file was understood, but the level is unfinished.
    std::optional<Level> draft;
};

/// What came of reading a level.
struct Reading {
    /// Saving the level over its file loses nothing only in Clew's own notation.
    enum class Origin { OwnNotation, Dialect, Program, Picture };

    /// Null unless it can be played.
    const Board* board() const;
    std::optional<Board> takeBoard();
    /// The board's level or the draft; null where the file was not understood.
    const Level* level() const;
    bool failedFor(Unplayable::Cause cause) const;
    bool lacksGrid() const { return failedFor(Unplayable::Cause::NoGrid); }
    bool needsAsking() const {
        return failedFor(Unplayable::Cause::Doubt) || failedFor(Unplayable::Cause::NotAsWritten);
    }
    bool isOwnNotation() const { return origin == Origin::OwnNotation; }

    /// The file's name as messages give it.
    std::string name;
    /// Errors, warnings, and notes on what was assumed. If it is unplayable, one is an error.
    std::vector<Diagnostic> diagnostics;
    std::variant<Unplayable, Playable> outcome;
    Origin origin = Origin::Dialect;
    ExtraText extraText = ExtraText::Nothing;
    /// The file is a pack, and no level of it was asked for. If it has only one, that is read.
    std::optional<PackText> pack;
    /// How many mazes the file holds, if it is no pack.
    std::size_t mazes = 1;
    /// These two only with `ReadOptions::keepsSymbols`.
    std::optional<SymbolGrid> symbols;
    std::optional<TracedPicture> picture;
};

}  // namespace clew
