#include "formats/outline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/array_literal.hpp"
#include "formats/sample.hpp"
#include "formats/text.hpp"

namespace clew {
namespace {

/// Room for the longest grid with blank lines between its rows. Only an array goes on beyond them.
constexpr std::size_t maxLines = 4 * maxSide;
/// Lines of words or numbers beside the grid. More than these is a text, not a level.
constexpr std::size_t maxAsides = 24;

/// The numbers on a line that holds a few and nothing else, such as "8 7", "8,7" or "8x7".
std::vector<std::size_t> numbersOn(std::string_view line) {
    constexpr std::string_view between = " \t,;\"x";
    std::vector<std::size_t> numbers;
    line = trim(line, " \t,;\"");
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(between));
        const auto number = parseCount(bareCell(word));
        if (!number || numbers.size() == 8) return {};
        numbers.push_back(*number);
        line.remove_prefix(std::min(line.find_first_not_of(between, word.size()), line.size()));
    }
    return numbers;
}

/// Whether a line above an array is a comment or a statement.
bool isCode(std::string_view line) {
    return line.starts_with('/') || line.starts_with("*/") || line == "*" ||
           (hasWord(line) && contains(line, ' '));
}

/// Whether `code` is more than its `rows` and the punctuation of an array.
bool hasCodeAround(std::span<const std::string_view> rows, std::string_view code) {
    constexpr std::string_view punctuation = " \t\r\n,;[]{}()\"'";
    for (const std::string_view row : rows) {
        if (!trim({code.data(), row.data()}, punctuation).empty()) return true;
        code = {row.data() + row.size(), code.data() + code.size()};
    }
    return !trim(code, punctuation).empty();
}

/// Works down from the top of a file until it meets the grid. Whether a line is a row is judged against a
/// sample of the rows further down.
class Outliner {
public:
    explicit Outliner(Reporter& reporter) : reporter_(&reporter) {}

    std::optional<Outline> run() {
        if (!splitLines()) return std::nullopt;
        takeSample();
        readMovingAiHeader();
        while (top_ < lines_.size() && readAbove(lines_[top_])) ++top_;
        outline_.header = std::move(header_.header);
        outline_.excess = std::move(header_.excess);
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
        if (!findRows()) return std::nullopt;
        if (dropsText_ || header_.droppedText || !outline_.coordinates.empty() || hasCodeComments())
            outline_.besides = Besides::Unread;
        return std::move(outline_);
    }

private:
    /// Leaves out a Markdown fence and what follows it.
    bool splitLines() {
        text_ = reporter_->text();
        int fences = 0;
        std::string_view rest = text_;
        while (!rest.empty() && lines_.size() < maxLines) {
            const std::string_view line = takeLine(rest);
            if (!trim(line).starts_with("```")) {
                if (fences < 2) lines_.push_back(line);
                if (fences == 2 && !trim(line).empty()) dropsText_ = true;
                continue;
            }
            outline_.bare = false;
            fenced_ = true;
            if (++fences == 2) text_ = {text_.data(), line.data()};
            if (fences == 3) {
                reporter_->error(line, "a second fenced block begins here", "keep one maze in a file");
                return false;
            }
        }
        cutShort_ = !std::ranges::all_of(rest, isGap);
        if (cutShort_ && fences == 2) dropsText_ = true;
        while (!lines_.empty() && trim(lines_.back(), " \t\x1a").empty()) lines_.pop_back();
        return true;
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
        if (header_.ownNotation || line.size() > maxLineLength || opensArray(line)) return false;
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
        const auto below = std::span(lines_).subspan(top_);
        const bool aboveArray =
            std::ranges::any_of(below.first(std::min(maxAsides, below.size())), opensArray);
        if (!sample_.isTitle(line, content) && !(aboveArray && isCode(content))) return false;
        if (outline_.separator == Separator::None && sample_.hasWidthOf(line) && sample_.hasAnyOf(content)) {
            reporter_->report(Severity::Note, line, "this line is read as a title, not as a row");
        }
        if (aboveArray || !header_.header.title.empty()) {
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
            if (outline_.coordinates.empty()) outline_.coordinates = line;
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
        if (!header_.ownNotation && opensArray(lines_[top_])) {
            outline_.bare = false;
            const std::string_view code(lines_[top_].data(), text_.data() + text_.size());
            if (!outlineArray(code, outline_, *reporter_)) return false;
            if (hasCodeAround(outline_.rows, code)) dropsText_ = true;
            return true;
        }
        if (cutShort_) {
            reportTooLarge(*reporter_, lines_[std::min(top_ + maxSide, lines_.size() - 1)], "rows");
            return false;
        }
        for (std::size_t extra = 0; extra < maxAsides && outline_.size && lines_.size() > top_ + 1; ++extra) {
            if (!isBlank(lines_.back())) {
                if (numbersOn(lines_.back()).size() != 2 || !isSurplus(lines_.back())) break;
                outline_.coordinates = lines_.back();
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
    bool dropsText_ = false;
    std::size_t top_ = 0;
    std::size_t asides_ = 0;
    Sample sample_;
    HeaderReader header_;
    Outline outline_;
};

}  // namespace

std::optional<Outline> outlineOf(Reporter& reporter) {
    return Outliner(reporter).run();
}

void reportTooLarge(Reporter& reporter, std::string_view at, std::string_view things) {
    reporter.error(at, fmt::format("too many {}: the limit is {} tiles a side", things, maxSide));
}

}  // namespace clew
