#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"
#include "maze/board.hpp"
#include "notation/pack_text.hpp"
#include "notation/remark.hpp"

namespace clew {

/// A cell, or the symbol that marks it in the file.
using CellOrSymbol = std::variant<Cell, std::string>;

struct ReadOptions {
    /// These three override the file.
    std::optional<CellOrSymbol> start;
    std::vector<CellOrSymbol> exits;
    std::vector<std::string> walls;
    /// Which of a file's mazes, or of a pack's levels, counted from 1.
    std::optional<std::size_t> maze;
    /// Off for an editor, which wants a level as it was written: no start or exit is assumed.
    bool assumeEndpoints = true;
    /// Has the reading keep the grid's symbols, for the user to be asked about.
    bool keepsSymbols = false;
    /// Is asked about a playable level. Its remarks join the diagnostics, each at its place in the file.
    std::function<std::vector<Remark>(const Board&)> inspect;

    bool overridesFile() const { return start || !exits.empty() || !walls.empty() || maze; }
    bool givesBothEndpoints() const { return start && !exits.empty(); }
};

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

/// What came of reading a level.
struct Reading {
    /// The file's name as messages give it.
    std::string name;
    /// Errors, warnings, and notes on what was assumed. Without a board, one is an error.
    std::vector<Diagnostic> diagnostics;
    std::optional<Board> board;
    /// In place of a board, where the file was understood but the level is unfinished.
    std::optional<Level> draft;
    /// The draft needs nothing but its start, its exit or both.
    bool lacksOnlyMarks = false;
    /// The file is in Clew's own notation, so saving the level over it loses nothing.
    bool ownNotation = false;
    ExtraText extraText = ExtraText::Nothing;
    /// The file is a pack, and no level of it was asked for. If it has only one, that is read.
    std::optional<PackText> pack;
    /// It is no level, and does not look like a broken one either.
    bool lacksGrid = false;
    /// How many mazes the file holds, if it is no pack.
    std::size_t mazes = 1;
    /// It has no board, and the user can settle that by saying which maze, which walls and which marks.
    bool needsAsking = false;
    /// Its start or its exit was assumed.
    bool hasAssumedEndpoints = false;
    std::optional<SymbolGrid> symbols;

    /// The board's level or the draft; null where the file was not understood.
    const Level* level() const { return board ? &board->level() : draft ? &*draft : nullptr; }
};

/// Reads a level in any dialect, or a picture of one, from a file's bytes or pasted text, which messages call
/// `name`.
Reading readLevelText(std::string_view bytes, std::string_view name, const ReadOptions& options = {});

/// False once the beginning of a file shows that it is neither text nor a picture.
bool mayBeReadable(std::string_view beginning);

/// Its messages give places in the pack's file.
Reading readPackedLevel(const PackedLevel& level, std::string_view name, ReadOptions options = {});

/// Reads a piece of a grid from the clipboard: what `writeGrid` wrote, or a level in any dialect.
std::optional<Grid> readGrid(std::string_view text);

}  // namespace clew
