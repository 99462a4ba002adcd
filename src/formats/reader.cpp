#include "formats/reader.hpp"

#include <algorithm>

#include "formats/files.hpp"
#include "formats/findings.hpp"
#include "formats/header.hpp"
#include "formats/text.hpp"

namespace clew {

Reading readLevel(const std::filesystem::path& path, const ReadOptions& options) {
    const std::string name = path == "-" ? "<stdin>" : printable(path.string());
    const auto bytes = readFile(path);
    if (!bytes) return {name, {{.file = name, .message = bytes.error().message}}};
    return readLevelText(*bytes, name, options);
}

Reading readLevelText(std::string_view bytes, std::string_view name, const ReadOptions& /*options*/) {
    Source source(name, bytes);
    HeaderReader header;
    std::vector<std::string_view> rows;
    while (!bytes.empty()) {
        const std::string_view line = takeLine(bytes);
        if (rows.empty() && line.starts_with(';')) {
            header.header.comments.emplace_back(line.substr(1));
        } else if (const auto field = splitField(line); field && rows.empty()) {
            header.read(*field, source);
        } else if (!line.empty()) {
            rows.push_back(line);
        }
    }
    if (rows.empty()) source.error({}, "the file has no grid");
    Grid grid(static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size()));
    for (int row = 0; row < grid.rows(); ++row) {
        if (rows[row].size() != rows[0].size()) source.error(rows[row], "this row has the wrong length");
        for (int col = 0; col < grid.cols() && !source.failed(); ++col) {
            const auto tile = rows[row][col] == ' ' ? Tile::Floor : tileOf(rows[row][col]);
            if (!tile) source.error(rows[row].substr(col), "unknown symbol");
            grid.set({row, col}, tile.value_or(Tile::Wall));
        }
    }
    Reading reading{.name = printable(name), .ownNotation = true};
    if (!source.failed()) {
        const auto flaws = findFlaws(grid);
        for (const Flaw& flaw : flaws) source.error({}, describe(flaw, grid).message);
        reading.lacksOnlyMarks =
            !flaws.empty() && std::ranges::all_of(flaws, [](const Flaw& flaw) { return flaw.cells.empty(); });
        Level level{header.header, std::move(grid)};
        if (flaws.empty()) {
            reading.board = *Board::make(std::move(level));
        } else {
            reading.draft = std::move(level);
        }
    }
    reading.diagnostics = source.diagnostics();
    return reading;
}

std::optional<Grid> readGrid(std::string_view text) {
    const Reading reading = readLevelText(text, "");
    return reading.level() != nullptr ? std::optional(reading.level()->grid) : std::nullopt;
}

}  // namespace clew
