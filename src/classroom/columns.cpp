#include "classroom/columns.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "classroom/csv.hpp"
#include "classroom/names.hpp"

namespace clew {
namespace {

/// Title rows may stand above the headings.
constexpr std::size_t rowsSearched = 10;

struct KnownHeading {
    /// Without spaces, punctuation or capitals.
    std::string_view text;
    ColumnRole role;
    /// It holds only a part of the name.
    bool isPart = false;
};

constexpr KnownHeading namePart(std::string_view text) {
    return {text, ColumnRole::Name, true};
}

/// Of two ids, the earlier one here gives the maze, so released ones must keep their order.
constexpr auto knownHeadings = [] {
    using enum ColumnRole;
    return std::to_array<KnownHeading>(
        {{"name", Name},         {"fullname", Name},   {"studentname", Name}, {"student", Name},
         {"姓名", Name},         {"学生姓名", Name},   namePart("firstname"), namePart("first"),
         namePart("givenname"),  namePart("lastname"), namePart("last"),      namePart("surname"),
         namePart("familyname"), {"学号", Id},         {"学号工号", Id},      {"studentid", Id},
         {"studentnumber", Id},  {"sid", Id},          {"idnumber", Id},      {"id", Id},
         {"sisuserid", Id},      {"username", Id},     {"login", Id},         {"sisloginid", Id},
         {"integrationid", Id},  {"maillogin", Mail},  {"email", Mail},       {"emailaddress", Mail},
         {"mail", Mail},         {"邮箱", Mail},       {"section", Blank},    {"mazefile", Maze}});
}();

const KnownHeading* knownAs(std::string_view heading) {
    const auto* found = std::ranges::find(knownHeadings, looseKey(heading).joined(), &KnownHeading::text);
    return found != knownHeadings.end() ? found : nullptr;
}

/// The columns, if this row is their headings. None unless it shows where the names are.
std::vector<Column> columnsUnder(const CsvRow& row, std::span<const std::string> asked) {
    const auto parts = std::ranges::count_if(
        row.cells, [](const std::string& cell) { return knownAs(cell) != nullptr && knownAs(cell)->isPart; });
    // A roster has no columns but names and ids, so the names may be under any heading.
    const bool isRoster = row.cells.back() == mazeHeading;
    std::vector<Column> columns;
    std::size_t wholes = 0;
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
        const std::string& heading = row.cells[place];
        const KnownHeading* known = knownAs(heading);
        const bool isKnownName = known != nullptr && known->role == ColumnRole::Name;
        const bool isAsked = std::ranges::any_of(asked, [&](const std::string& name) {
            return lowerCase(name) == lowerCase(heading) || parseCount(name) == place + 1;
        });
        if (isAsked || (isRoster && known == nullptr) ||
            (isKnownName && asked.empty() && (known->isPart || parts < 2))) {
            columns.push_back({place, heading});
            wholes += isKnownName && !known->isPart ? 1 : 0;
        } else if (known != nullptr && !isKnownName &&
                   std::ranges::count(columns, heading, &Column::heading) == 0) {
            columns.push_back({place, heading, known->role});
        }
    }
    const auto names = static_cast<std::size_t>(std::ranges::count(columns, ColumnRole::Name, &Column::role));
    return (asked.empty() ? names > 0 && wholes < 2 : names == asked.size()) ? columns
                                                                             : std::vector<Column>();
}

/// The separator that gives the most cells, and any columns that were asked for by number.
Columns withoutHeadings(std::string_view text, std::span<const std::string> numbers) {
    Columns columns;
    std::size_t most = 0;
    for (const char separator : std::string_view(",;\t|")) {
        std::size_t cells = 0;
        for (const CsvRow& row : readCsv(text, separator, rowsSearched)) cells += row.cells.size();
        if (cells > std::exchange(most, std::max(most, cells))) columns.separator = separator;
    }
    for (const std::string& number : numbers)
        columns.kept.push_back({*parseCount(number) - 1, "Name " + number});
    if (columns.kept.size() == 1) columns.kept[0].heading = "Name";
    return columns;
}

}  // namespace

std::optional<ColumnRole> roleOf(std::string_view heading) {
    const KnownHeading* known = knownAs(heading);
    return known != nullptr ? std::optional(known->role) : std::nullopt;
}

tl::expected<Columns, std::string> findColumns(std::string_view text,
                                               std::span<const std::string> nameColumns) {
    const bool areNumbers =
        std::ranges::all_of(nameColumns, [](const std::string& name) { return parseCount(name) > 0U; });
    Columns best;
    for (const char separator : csvSeparators) {
        const std::vector<CsvRow> rows = readCsv(text, separator, rowsSearched);
        for (std::size_t nth = 0; nth < rows.size(); ++nth) {
            std::vector<Column> kept = columnsUnder(rows[nth], nameColumns);
            // "Name: Maze homework" is a title, "Student ID" is one heading, and a column's number fits any
            // row.
            const bool isDoubtful = (contains(": ", separator) && kept.size() < 2) ||
                                    (separator == ' ' && std::ranges::any_of(rows[nth].cells,
                                                                             [](const std::string& cell) {
                                                                                 return isAscii(cell);
                                                                             })) ||
                                    (areNumbers && std::ranges::none_of(rows[nth].cells, knownAs));
            if (!isDoubtful && kept.size() > best.kept.size()) best = {separator, nth, std::move(kept)};
        }
    }
    if (!best.headingRow && !areNumbers)
        return tl::unexpected(
            fmt::format("no row has the heading {} just once", inQuotes(nameColumns.back())));
    if (!best.headingRow || readCsv(text, best.separator, rowsSearched)[*best.headingRow].cells.size() == 1) {
        const Columns plain = withoutHeadings(text, nameColumns);
        if (!best.headingRow) return plain;
        best.separator = plain.separator;
    }
    std::ranges::copy_if(best.kept, std::back_inserter(best.ids), [](const Column& column) {
        return column.role == ColumnRole::Id || column.role == ColumnRole::Mail;
    });
    std::ranges::sort(best.ids, {}, [](const Column& column) { return knownAs(column.heading); });
    return best;
}

bool isWordyHeading(std::string_view line) {
    constexpr auto words =
        std::to_array<std::string_view>({"name", "names", "first", "last", "full", "given", "family",
                                         "surname", "student", "students", "e", "mail", "email", "id"});
    return std::ranges::all_of(NameKey(line).words(),
                               [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
}

bool isNobodysRow(std::string_view name) {
    constexpr std::array names{"pointspossible", "studenttest", "teststudent", "total",
                               "average",        "合计",        "总计"};
    return std::ranges::count(names, looseKey(name).joined()) > 0;
}

}  // namespace clew
