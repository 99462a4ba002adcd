#include "import/text/outline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "import/text/blocks.hpp"
#include "import/text/numbering.hpp"
#include "import/text/passages.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

/// Room for the longest grid with blank lines between its rows. Only an array goes on beyond them.
constexpr std::size_t maxLines = 4 * maxSide;

/// Outlines a passage of the text or, in the usual file, works down from the top until it meets the grid.
/// There it judges whether a line is a row against a sample of the rows further down.
class Outliner {
public:
    explicit Outliner(Reporter& reporter) : reporter_(&reporter) {}

    Outlines run(std::optional<std::size_t> maze) {
        splitLines();
        if (dropNumbering(lines_)) {
            dropsText_ = true;
            outline_.bare = false;
        }
        auto [passages, isProgram] = findPassages(text_, lines_, cutShort_);
        if (isProgram) {
            reporter_->error({}, "this seems to be a program, and no maze is written out in it",
                             "if it builds its maze with loops, run it, and open or paste what it prints");
            return {.isProgram = true};
        }
        Outlines found;
        for (const Passage& passage : passages) found.beginnings.push_back(passage.rows[0]);
        if (passages.empty()) found.beginnings.emplace_back();
        const std::size_t number = maze.value_or(found.beginnings.size() == 1 ? 1 : 0);
        if (number < 1 || number > found.beginnings.size()) return found;
        found.chosen = passages.empty()
                           ? outlineUsual()
                           : outlinePassage(std::move(passages[number - 1]), passages.size() == 1);
        return found;
    }

private:
    std::optional<Outline> outlinePassage(Passage passage, bool isAlone) {
        if (const auto& flaw = passage.flaw) {
            reporter_->error(flaw->at, flaw->message, flaw->advice);
            return std::nullopt;
        }
        for (const std::string_view line : passage.header) {
            const auto field = splitField(line);
            field ? header_.read(*field, *reporter_) : header_.readComment(trim(line).substr(1));
        }
        if (isAlone && !passage.table) {
            reporter_->report(Severity::Note, {},
                              fmt::format("the grid is lines {} to {}, and the text around it is ignored",
                                          reporter_->placeOf(passage.rows.front()).line,
                                          reporter_->placeOf(passage.rows.back()).line));
        }
        dropsText_ |= passage.hasTextAround;
        outline_.bare = false;
        outline_.separator = passage.separator;
        outline_.rows = std::move(passage.rows);
        outline_.coordinates = std::move(passage.coordinates);
        if (passage.table) outline_.program.emplace(*passage.table);
        if (!passage.table && outline_.separator == Separator::None) unwrapRows();
        return finish();
    }

    Outline finish() {
        outline_.header = std::move(header_.header);
        outline_.excess = std::move(header_.excess);
        if (dropsText_ || header_.droppedText || !outline_.coordinates.bareNumbers.empty() ||
            hasCodeComments())
            outline_.extraText = ExtraText::Unread;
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
        const bool fromSpreadsheet = outline_.separator != Separator::None;
        if (trim(line).starts_with(';') &&
            !(outline_.separator == Separator::Semicolon && sample_.isMostlySymbols(line))) {
            header_.readComment(trim(line).substr(1));
            return true;
        }
        if (isBlank(line)) return true;

        const std::string_view content = trim(unwrap(trim(line, " \t,;")));
        if (const auto field = splitField(fromSpreadsheet ? content : line)) {
            if (!isKnownField(field->name)) outline_.coordinates.note(line);
            header_.read({field->name, fromSpreadsheet ? trim(field->value, " \t,;") : field->value},
                         *reporter_);
            return true;
        }
        if (header_.ownNotation || line.size() > maxLineLength) return false;
        const auto numbers = numbersOn(line);
        const bool read = numbers.empty() ? readTitle(line, content) : readNumbers(line, numbers);
        if (read) outline_.bare = false;
        if (read && numbers.empty()) outline_.coordinates.note(line);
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
            outline_.extraText = fenced_ ? ExtraText::Unread : ExtraText::Title;
        }
        return true;
    }

    bool readNumbers(std::string_view line, const std::vector<std::size_t>& numbers) {
        if (outline_.size) {
            if (++asides_ > maxAsides || !isSurplus(line)) return false;
            if (outline_.coordinates.bareNumbers.empty()) outline_.coordinates.bareNumbers = line;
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
                outline_.coordinates.bareNumbers = lines_.back();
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
    return Outliner(reporter).run(maze);
}

void reportTooLarge(Reporter& reporter, std::string_view at, std::string_view things) {
    reporter.error(at, fmt::format("too many {}: the limit is {} tiles a side", things, maxSide));
}

}  // namespace clew
