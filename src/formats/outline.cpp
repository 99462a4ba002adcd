#include "formats/outline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/blocks.hpp"
#include "formats/sample.hpp"
#include "formats/tables.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

/// Room for the longest grid with blank lines between its rows. Only an array goes on beyond them.
constexpr std::size_t maxLines = 4 * maxSide;

/// Whether `code` is more than its `rows` and the punctuation of an array.
bool hasCodeAround(std::span<const std::string_view> rows, std::string_view code) {
    constexpr std::string_view punctuation = " \t\r\n,;[]{}()\"'";
    for (const std::string_view row : rows) {
        if (!trim({code.data(), row.data()}, punctuation).empty()) return true;
        code = {row.data() + row.size(), code.data() + code.size()};
    }
    return !trim(code, punctuation).empty();
}

bool isInHeader(std::string_view line) {
    const auto field = splitField(line);
    // As in Python's `maze: list[str] = [`.
    const bool opensCode = field && !isKnownField(field->name) &&
                           (field->value.ends_with("= [") || field->value.ends_with("= ("));
    return isBlank(line) || (field && !opensCode) || (splitField(line) && !opensCode) ||
           (trim(line).starts_with(';') && std::ranges::count(line, ';') < 3);
}

bool overlaps(std::span<const std::string_view> one, std::span<const std::string_view> other) {
    return one.front().data() <= other.back().data() + other.back().size() &&
           other.front().data() <= one.back().data() + one.back().size();
}

/// Finds the grids in code or among prose. Where there are none such, it works down from the top until it
/// meets the grid, and judges whether a line is a row against a sample of the rows further down.
class Outliner {
public:
    Outliner(Reporter& reporter, std::optional<std::size_t> maze) : reporter_(&reporter), maze_(maze) {}

    Outlines run() && {
        splitLines();
        const auto body = std::span(std::ranges::find_if_not(lines_, isInHeader), lines_.end());
        const auto header = std::span(lines_).first(lines_.size() - body.size());
        const bool isOwn = std::ranges::any_of(
            header, [](std::string_view line) { return lowerCase(line).starts_with("notation:"); });
        if (body.empty() || isOwn || !findAmongOtherText(header, body)) {
            found_.beginnings.emplace_back();
            if (isChosen(0)) found_.chosen = outlineUsual();
        }
        return std::move(found_);
    }

private:
    using Lines = std::span<const std::string_view>;

    bool isChosen(std::size_t index) const {
        return maze_ ? maze_ == index + 1 : found_.beginnings.size() == 1;
    }

    /// Returns false for the usual file.
    bool findAmongOtherText(Lines header, Lines body) {
        const Lines core = coreOf(body);
        const std::string_view text(body[0].data(), text_.data() + text_.size());
        const bool mayBeCode =
            std::ranges::any_of(std::string_view("[{(="), [&](char c) { return contains(text, c); });
        const bool ofProgram = mayBeCode && isProgram(body);
        if (mayBeCode && findTables(header, text, ofProgram ? Lines() : core, ofProgram)) return true;
        // Code has runs of like lines too, which have its punctuation.
        const auto isPunctuated = [](std::string_view line) {
            return line.find_first_of(";(){}=") != std::string_view::npos;
        };
        if (ofProgram && (core.size() < 3 || std::ranges::any_of(core, isPunctuated))) {
            reporter_->error({}, "this seems to be a program, and no maze is written out in it",
                             "if it builds its maze with loops, run it, and open or paste what it prints");
            return found_.isProgram = true;
        }
        const std::vector<Block> blocks = cutShort_ ? std::vector<Block>() : findBlocks(body, core);
        for (const Block& block : blocks) found_.beginnings.push_back(block.rows[0]);
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            if (isChosen(index)) outlineBlock(index == 0 ? header : Lines(), blocks[index]);
        }
        return !blocks.empty();
    }

    /// A faint table counts only where there is nothing better: no clear one, and no `core` beside it.
    bool findTables(Lines header, std::string_view text, Lines core, bool ofProgram) {
        Code code = scanCode(text);
        const bool isOneList = code.tables.size() == 1 && !ofProgram &&
                               (code.tables[0].isEnclosed || !contains(trimEnd(text, " \t\r\n"), '\n'));
        std::vector<Table> clear;
        std::vector<Table> faint;
        for (Table& table : code.tables) {
            const std::size_t rows = table.rows.size();
            const Likeness likeness = rows > 1 || isOneList ? likenessOf(table) : Likeness::None;
            const bool mayBeSteps = ofProgram && widthOf(table.rows[0], table.separator) < 3;
            if (likeness == Likeness::Clear) clear.push_back(std::move(table));
            if (likeness == Likeness::Faint && !mayBeSteps && (core.empty() || overlaps(core, table.rows)))
                faint.push_back(std::move(table));
        }
        std::vector<Table>& tables = clear.empty() ? faint : clear;
        for (const Table& table : tables) found_.beginnings.push_back(table.rows[0]);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            if (isChosen(index)) outlineTable(header, std::move(tables[index]), std::move(code.coordinates));
        }
        return !tables.empty();
    }

    void outlineTable(Lines header, Table table, Coordinates coordinates) {
        if (!table.stray.empty()) {
            return reporter_->error(table.stray, "expected a row of the array, not " + inQuotes(table.stray),
                                    "write every row out in full, and nothing else between them");
        }
        if (!table.isClosed) {
            return reporter_->error(table.rows.back(), "the array is never closed",
                                    "put each row in brackets of its own, and one pair around them all");
        }
        readFields(header, Unknown::Kept);
        const auto isAbove = [&](std::string_view line) {
            return line.data() + line.size() < table.rows[0].data();
        };
        const Lines next =
            Lines(lines_).subspan(header.size(), std::min(maxAsides, lines_.size() - header.size()));
        readFields({next.begin(), std::ranges::find_if_not(next, isAbove)}, Unknown::Dropped);
        const std::string_view code(
            header.empty() ? text_.data() : header.back().data() + header.back().size(),
            text_.data() + text_.size());
        dropsText_ |= hasCodeAround(table.rows, code);
        outline_.bare = false;
        outline_.separator = table.separator;
        outline_.rows = std::move(table.rows);
        outline_.coordinates = std::move(coordinates);
        found_.chosen = finish();
    }

    void outlineBlock(Lines header, const Block& block) {
        readFields(header, Unknown::Dropped);
        readFields(block.above, Unknown::Dropped);
        dropsText_ = true;
        outline_.bare = false;
        outline_.separator = Sample(block.rows).separator();
        outline_.rows.assign(block.rows.begin(), block.rows.end());
        if (outline_.separator == Separator::None) unwrapRows();
        outline_.coordinates = block.coordinates;
        if (found_.beginnings.size() == 1) {
            reporter_->report(Severity::Note, {},
                              fmt::format("the grid is lines {} to {}, and the text around it is ignored",
                                          reporter_->placeOf(block.rows.front()).line,
                                          reporter_->placeOf(block.rows.back()).line));
        }
        found_.chosen = finish();
    }

    /// Among prose, a field that Clew does not know is just more of that.
    enum class Unknown { Kept, Dropped };

    void readFields(Lines lines, Unknown unknown) {
        for (const std::string_view line : lines) {
            const auto field = splitField(line);
            // As in Python's `order: str = "DRUL"`.
            const bool isCode = field && field->value.find(" = ") != std::string_view::npos &&
                                field->name != "note" && field->name != "title";
            if (trim(line).starts_with(';')) {
                header_.readComment(trim(line).substr(1));
            } else if (field && !isCode && (unknown == Unknown::Kept || isKnownField(field->name))) {
                header_.read(*field, *reporter_);
            } else {
                dropsText_ |= isCode || (field && unknown == Unknown::Dropped);
            }
        }
    }

    Outline finish() {
        outline_.header = std::move(header_.header);
        outline_.excess = std::move(header_.excess);
        if (dropsText_ || header_.droppedText || !outline_.coordinates.at.empty() || hasCodeComments())
            outline_.besides = Besides::Unread;
        return std::move(outline_);
    }

    std::optional<Outline> outlineUsual() {
        if (hasSeveralFences_) {
            reporter_->error({}, "the file has several fenced blocks, and none is plainly a grid",
                             "keep one maze in a file");
            return std::nullopt;
        }
        takeSample();
        readMovingAiHeader();
        while (top_ < lines_.size() && readAbove(lines_[top_])) ++top_;
        if (header_.ownNotation) outline_.notation = Outline::Notation::Clew;

        if (outline_.size && std::max(outline_.size->first, outline_.size->second) > maxSide) {
            reporter_->error(outline_.size->line,
                             fmt::format("this size is past the limit of {} tiles a side", maxSide));
            return std::nullopt;
        }
        if (top_ == lines_.size()) {
            reporter_->error(text_,
                             lines_.empty() && !cutShort_ ? "the file is empty" : "the file has no grid",
                             "a level is rows of tiles, such as #S..E#");
            return std::nullopt;
        }
        return findRows() ? std::optional(finish()) : std::nullopt;
    }

    /// Where there is one Markdown fence, leaves it out with what follows it.
    void splitLines() {
        text_ = reporter_->text();
        int fences = 0;
        std::vector<std::string_view> all;
        std::string_view rest = text_;
        while (!rest.empty() && all.size() < maxLines) all.push_back(takeLine(rest));
        const auto isFence = [](std::string_view line) { return trim(line).starts_with("```"); };
        hasSeveralFences_ = std::ranges::count_if(all, isFence) > 2;
        for (const std::string_view line : all) {
            if (hasSeveralFences_ || !isFence(line)) {
                if (fences < 2) lines_.push_back(line);
                if (fences == 2 && !trim(line).empty()) dropsText_ = true;
                continue;
            }
            outline_.bare = false;
            fenced_ = true;
            if (++fences == 2) text_ = {text_.data(), line.data()};
        }
        cutShort_ = !std::ranges::all_of(rest, isGap);
        if (cutShort_ && fences == 2) dropsText_ = true;
        while (!lines_.empty() && trim(lines_.back(), " \t\x1a").empty()) lines_.pop_back();
    }

    void takeSample() {
        const auto first = std::ranges::find_if(lines_, [](std::string_view line) {
            return !isBlank(line) && !trim(line).starts_with(';') && !splitField(line);
        });
        sample_ = Sample({first == lines_.end() ? lines_.begin() : first, lines_.end()});
        // Rows whose first cell is blank begin with a semicolon, as comments do.
        if (first != lines_.end() || sample_.separator() == Separator::Semicolon)
            outline_.separator = sample_.separator();
    }

    void readMovingAiHeader() {
        while (top_ < lines_.size() && trim(lines_[top_]).empty()) ++top_;
        const auto word = [&](std::size_t line) {
            return lowerCase(trim(lines_[top_ + line].substr(0, 80)));
        };
        if (top_ + 3 >= lines_.size() || word(0) != "type octile" || word(3) != "map") return;
        const auto number = [&](std::size_t line) {
            return parseCount(trim(word(line), "abcdefghijklmnopqrstuvwxyz \t")).value_or(0);
        };
        outline_.notation = Outline::Notation::MovingAi;
        outline_.size = {number(1), number(2), lines_[top_ + 1]};
        dropsText_ = true;
        top_ += 4;
    }

    /// Reads a line that belongs above the grid, or returns false for the grid's first.
    bool readAbove(std::string_view line) {
        const bool fromSheet = outline_.separator != Separator::None;
        if (trim(line).starts_with(';') &&
            !(outline_.separator == Separator::Semicolon && sample_.isMostlySymbols(line))) {
            header_.readComment(trim(line).substr(1));
            return true;
        }
        if (isBlank(line)) return true;
        const std::string_view content = trim(unwrap(trim(line, " \t,;")));
        if (const auto field = splitField(fromSheet ? content : line)) {
            header_.read({field->name, fromSheet ? trim(field->value, " \t,;") : field->value}, *reporter_);
            return true;
        }
        if (header_.ownNotation || line.size() > maxLineLength) return false;
        const auto numbers = numbersOn(line);
        const bool read = numbers.empty() ? readTitle(line, content) : readNumbers(line, numbers);
        if (read) outline_.bare = false;
        return read;
    }

    std::size_t rowsFromTop() const {
        return std::count_if(lines_.begin() + top_, lines_.end(),
                             [](std::string_view line) { return !isBlank(line); });
    }

    bool readTitle(std::string_view line, std::string_view content) {
        if (++asides_ > maxAsides || top_ + 1 == lines_.size()) return false;
        if (!sample_.isTitle(line, content)) return false;
        if (outline_.separator == Separator::None && sample_.hasWidthOf(line) && sample_.hasAnyOf(content)) {
            reporter_->report(Severity::Note, line, "this line is read as a title, not as a row");
        }
        if (!header_.header.title.empty()) {
            dropsText_ = true;
        } else {
            header_.readText({"title", trim(content, " \t#/*=-")}, header_.header.title);
            // Beside a fence, the line is a document's prose more than a level's title.
            outline_.besides = fenced_ ? Besides::Unread : Besides::Title;
        }
        return true;
    }

    bool readNumbers(std::string_view line, const std::vector<std::size_t>& numbers) {
        if (outline_.size) {
            if (++asides_ > maxAsides || !isSurplus(line)) return false;
            if (outline_.coordinates.at.empty()) outline_.coordinates.at = line;
            return true;
        }
        if (numbers.size() > 2) return false;
        const StatedSize size{numbers.front(), numbers.back(), line};
        const std::size_t below = rowsFromTop() - 1;
        const bool countsRows =
            std::min(size.first, size.second) > 1 && (size.first == below || size.second == below);
        if (numbers.size() == 2 && sample_.hasWidthOf(line) && !countsRows) return false;
        if (numbers.size() == 1) {
            // A packed row of digits is a number too.
            const bool likeRow = trim(line).size() > 2 && sample_.hasAllOf(trim(line));
            const bool asLongAsNext =
                below > 0 && trim(line).size() == trim(lines_[top_ + 1]).size() && trim(line).size() > 4;
            if (sample_.hasWidthOf(line) || asLongAsNext || (likeRow && !countsRows)) return false;
        }
        outline_.size = size;
        return true;
    }

    /// Whether a line of numbers is more than the stated size calls for, and unlike the rows.
    bool isSurplus(std::string_view line) const {
        if (numbersOn(line).empty()) return false;
        const std::size_t width = sample_.width();
        const StatedSize& size = *outline_.size;
        const std::size_t rows = size.first == width    ? size.second
                                 : size.second == width ? size.first
                                                        : std::min(size.first, size.second);
        const bool likeRow = widthOf(line, outline_.separator) == width && sample_.hasAllOf(line);
        return !likeRow && rowsFromTop() > rows;
    }

    bool findRows() {
        if (cutShort_) {
            reportTooLarge(*reporter_, lines_[std::min(top_ + maxSide, lines_.size() - 1)], "rows");
            return false;
        }
        for (std::size_t extra = 0; extra < maxAsides && outline_.size && lines_.size() > top_ + 1; ++extra) {
            if (!isBlank(lines_.back())) {
                if (numbersOn(lines_.back()).size() != 2 || !isSurplus(lines_.back())) break;
                outline_.coordinates.at = lines_.back();
            }
            lines_.pop_back();
        }
        outline_.rows.assign(lines_.begin() + top_, lines_.end());
        if (header_.ownNotation) outline_.separator = Separator::None;
        if (outline_.separator == Separator::None) unwrapRows();
        return true;
    }

    bool hasCodeComments() const {
        return outline_.separator == Separator::Gaps &&
               std::ranges::any_of(outline_.rows, [](std::string_view row) { return contains(row, '/'); });
    }

    void unwrapRows() {
        std::size_t tabs = maxLineLength;
        for (std::string_view& row : outline_.rows) {
            row = unwrap(row);
            if (!isBlank(row)) tabs = std::min(tabs, row.find_first_not_of('\t'));
        }
        for (std::string_view& row : outline_.rows) row.remove_prefix(std::min(tabs, row.size()));
    }

    Reporter* reporter_;
    std::optional<std::size_t> maze_;
    Outlines found_;
    std::string_view text_;
    std::vector<std::string_view> lines_;
    bool cutShort_ = false;
    bool fenced_ = false;
    bool hasSeveralFences_ = false;
    bool dropsText_ = false;
    std::size_t top_ = 0;
    std::size_t asides_ = 0;
    Sample sample_;
    HeaderReader header_;
    Outline outline_;
};

}  // namespace

Outlines outlinesOf(Reporter& reporter, std::optional<std::size_t> maze) {
    return Outliner(reporter, maze).run();
}

void reportTooLarge(Reporter& reporter, std::string_view at, std::string_view things) {
    reporter.error(at, fmt::format("too many {}: the limit is {} tiles a side", things, maxSide));
}

}  // namespace clew
