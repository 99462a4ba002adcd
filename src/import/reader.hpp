#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "import/reading.hpp"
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
    /// Takes a program's table, whatever the program does to it.
    bool asWritten = false;
    /// The part of a picture to read.
    std::optional<Crop> crop;
    /// Off for an editor, which wants a level as it was written: no start or exit is assumed.
    bool assumeEndpoints = true;
    /// Has the reading keep the grid's symbols, for the user to be asked about.
    bool keepsSymbols = false;
    /// Is asked about a playable level. Its remarks join the diagnostics, each at its place in the file.
    std::function<std::vector<Remark>(const Board&)> inspect;

    bool overridesFile() const {
        return start || !exits.empty() || !walls.empty() || maze || asWritten || crop;
    }
    bool givesBothEndpoints() const { return start && !exits.empty(); }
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
