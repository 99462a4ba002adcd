#include "import/text/passages.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "import/code/likeness.hpp"
#include "import/text/blocks.hpp"
#include "import/text/sample.hpp"

namespace clew {
namespace {

using Lines = std::span<const std::string_view>;

bool isComment(std::string_view line) {
    // Rows of a spreadsheet may begin with a semicolon too.
    return trim(line).starts_with(';') && std::ranges::count(line, ';') < 3;
}

bool isInHeader(std::string_view line) {
    const auto field = splitField(line);
    // As in Python's `maze: list[str] = [`.
    const bool opensCode = field && !isKnownField(field->name) &&
                           (field->value.ends_with("= [") || field->value.ends_with("= ("));
    return isBlank(line) || (field && !opensCode) || isComment(line);
}

/// Among prose and code, a field that Clew does not know is just more of that.
void addKnownFields(Passage& passage, Lines lines) {
    for (const std::string_view line : lines) {
        if (isKnownFieldLine(line) && !hasAnyOf(line, {"str = ", "int = "})) passage.header.push_back(line);
    }
}

/// Whether `code` is more than its `rows` and the punctuation of an array.
bool hasCodeAround(Lines rows, std::string_view code) {
    constexpr std::string_view punctuation = " \t\r\n,;[]{}()\"'";
    for (const std::string_view row : rows) {
        if (!trim({code.data(), row.data()}, punctuation).empty()) return true;
        code = {row.data() + row.size(), code.data() + code.size()};
    }
    return !trim(code, punctuation).empty();
}

bool overlaps(Lines one, Lines other) {
    return one.front().data() <= other.back().data() + other.back().size() &&
           other.front().data() <= one.back().data() + one.back().size();
}

/// A faint table counts only where there is nothing better: no clear one, and no `core` of rows beside it.
std::vector<Table> mazesAmong(std::vector<Table> tables, bool isOneLine, Lines core, bool ofProgram) {
    const bool isOneList = tables.size() == 1 && !ofProgram && (tables[0].isEnclosed || isOneLine);
    std::vector<Table> clear;
    std::vector<Table> faint;
    for (Table& table : tables) {
        const Likeness likeness = table.rows.size() > 1 || isOneList ? likenessOf(table) : Likeness::None;
        const bool standsOut = ofProgram ? widthOf(table.rows[0], table.separator) >= 3
                                         : core.empty() || overlaps(core, table.rows);
        if (likeness == Likeness::Clear || (likeness == Likeness::Faint && standsOut))
            (likeness == Likeness::Clear ? clear : faint).push_back(std::move(table));
    }
    return clear.empty() ? faint : clear;
}

Passage passageOf(Table table, Lines header, Lines body, std::string_view code) {
    Passage passage{.separator = table.separator, .hasTextAround = hasCodeAround(table.rows, code)};
    if (table.stray && table.stray->empty()) {
        passage.flaw = {table.rows.back(), "the array is never closed",
                        "put each row in brackets of its own, and one pair around them all"};
    } else if (table.stray) {
        passage.flaw = {*table.stray,
                        table.stray == table.rows[0]
                            ? "something that is no row stands before this one"
                            : "expected a row of the array, not " + inQuotes(*table.stray),
                        "write every row out in full, and nothing else between them"};
    }
    std::ranges::remove_copy_if(header, std::back_inserter(passage.header), isBlank);
    const auto isAbove = [&](std::string_view line) {
        return line.data() + line.size() < table.rows[0].data();
    };
    body = body.first(std::min(maxAsides, body.size()));
    addKnownFields(passage, {body.begin(), std::ranges::find_if_not(body, isAbove)});
    passage.rows = std::exchange(table.rows, {});
    passage.table = std::move(table);
    return passage;
}

}  // namespace

Passages findPassages(std::string_view text, Lines lines, bool cutShort) {
    const Lines body(std::ranges::find_if_not(lines, isInHeader), lines.end());
    const Lines header = lines.first(lines.size() - body.size());
    const auto namesNotation = [](std::string_view line) { return lowerCase(line).starts_with("notation:"); };
    if (body.empty() || std::ranges::any_of(header, namesNotation)) return {};

    Passages found;
    const Lines core = coreOf(body);
    text = {body[0].data(), text.data() + text.size()};
    if (hasAnyOf(text, {"[", "{", "(", "="})) {
        const bool ofProgram = isProgram(body);
        for (Table& table : mazesAmong(tablesIn(text), body.size() == 1, core, ofProgram))
            found.all.push_back(passageOf(std::move(table), header, body, text));
        // Code has runs of like lines too, which have its punctuation.
        const auto isPunctuated = [](std::string_view line) {
            return line.find_first_of(";(){}=") != std::string_view::npos;
        };
        found.isProgram =
            found.all.empty() && ofProgram && (core.size() < 3 || std::ranges::any_of(core, isPunctuated));
    }
    if (!found.all.empty() || found.isProgram || cutShort) return found;
    for (const Block& block : findBlocks(body, core)) {
        Passage passage{
            {block.rows.begin(), block.rows.end()}, Sample(block.rows).separator(), {}, block.coordinates};
        if (found.all.empty()) {
            addKnownFields(passage, header);
            for (const std::string_view line : header) {
                if (!isKnownFieldLine(line) && !isComment(line)) passage.coordinates.note(line);
            }
        }
        addKnownFields(passage, block.above);
        found.all.push_back(std::move(passage));
    }
    return found;
}

}  // namespace clew
