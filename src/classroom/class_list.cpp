#include "classroom/class_list.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/columns.hpp"
#include "classroom/names.hpp"

namespace clew {
namespace {

using Listed = tl::expected<ClassList, ListProblem>;

Listed refusal(std::string message) {
    return tl::unexpected(ListProblem{std::move(message)});
}

Listed withOwnNames(ClassList list) {
    if (list.students.empty()) return refusal("the list has no names");
    if (list.students.size() > mostStudents)
        return refusal(fmt::format("a class has at most {} names", mostStudents));
    std::multiset<std::string> names;
    for (const Student& student : list.students) names.insert(NameKey(student.name).joined());
    Namer namer;
    for (Student& student : list.students) {
        const std::string given = student.name;
        if (!namer.giveOwnName(student))
            return refusal(fmt::format("too many students are called {}", inQuotes(given)));
        if (student.name != given)
            list.notes.push_back(fmt::format("{} is there more than once, so one maze is {}", inQuotes(given),
                                             inQuotes(student.name)));
        // Namesakes must keep their mazes when the list is sorted another way.
        const bool needsMail = !student.ids.empty() && names.count(NameKey(given).joined()) > 1;
        if (student.key.empty()) student.key = needsMail ? student.ids[0] : student.name;
    }
    return list;
}

/// Whether lines that have no known headings hold more than a name and a mail address.
bool isTabular(std::span<const CsvRow> rows) {
    std::size_t doubtful = 0;
    for (const CsvRow& row : rows) {
        std::vector<std::string> cells = row.cells;
        std::erase_if(cells, [](const std::string& cell) { return cell.empty() || contains(cell, '@'); });
        const auto hasDigit = [](const std::string& cell) { return std::ranges::any_of(cell, isDigit); };
        const auto isGrade = [](const std::string& cell) { return trimEnd(cell, "+-").size() < 2; };
        if (cells.size() > 1 && std::ranges::any_of(cells, hasDigit)) return true;
        doubtful += cells.size() > 2 || (cells.size() == 2 && isGrade(cells[1])) ? 1 : 0;
    }
    return 2 * doubtful > rows.size();
}

Listed plainList(std::string_view text, std::size_t headingLine) {
    ClassList list{{"Name"}};
    for (std::size_t line = 1; !text.empty() && list.students.size() <= mostStudents; ++line) {
        const std::string name = fitForFile(takeLine(text));
        if (NameKey(name).words().empty()) continue;
        if (line <= headingLine || (line == 1 && isWordyHeading(name))) {
            list.notes.push_back(fmt::format("line {}, {}, is taken for a heading", line, inQuotes(name)));
        } else {
            list.students.push_back({.name = name, .cells = {{"Name", name}}});
        }
    }
    return withOwnNames(std::move(list));
}

Student studentOf(const CsvRow& row, const Columns& columns) {
    const auto cellAt = [&](const Column& column) {
        return column.place < row.cells.size() ? row.cells[column.place] : "";
    };
    Student student;
    std::string maze;
    for (const Column& column : columns.kept) {
        if (column.role == ColumnRole::Maze) maze = cellAt(column);
        if (column.role == ColumnRole::Name) student.listedName += ' ' + cellAt(column);
        if (column.role != ColumnRole::Maze && column.role != ColumnRole::Blank)
            student.cells[column.heading] = cellAt(column);
    }
    student.name = fitForFile(maze.empty() ? student.listedName : maze);
    for (const Column& column : columns.ids) {
        const std::string id = cellAt(column);
        if (NameKey(id).words().empty()) continue;
        student.ids.push_back(id);
        if (student.key.empty() && column.role == ColumnRole::Id) student.key = withoutPadding(id);
    }
    return student;
}

/// Such as 2.03E+11.
bool isRounded(const std::string& id) {
    return id.size() > 1 && isDigit(id[0]) && contains(".,", id[1]) && hasAnyOf(id, {"E+", "e+"});
}

std::optional<std::string> faultOf(const CsvRow& row, const CsvRow* headings, const Student& student) {
    if (row.isBroken) return fmt::format("line {} has a quote that is never closed", row.line);
    if (headings != nullptr && row.cells.size() > headings->cells.size())
        return fmt::format(
            "line {} has more cells than there are headings. Put quotes round a name that has a comma",
            row.line);
    const auto id = std::ranges::find_if(student.ids, isRounded);
    if (id == student.ids.end() || isNobodysRow(student.name)) return std::nullopt;
    return fmt::format(
        "on line {}, a spreadsheet has rounded an id to {}. Export the list again, or format that column as "
        "text",
        row.line, inQuotes(*id));
}

/// Leaves out the rows that are no student's.
bool isStudent(const Student& student, std::size_t line, bool needsId, std::vector<std::string>& notes) {
    if (isNobodysRow(student.name)) return false;
    const bool hasName = !NameKey(student.name).words().empty();
    if (!hasName && !student.ids.empty())
        notes.push_back(fmt::format("line {} has no name, so it is left out", line));
    if (hasName && needsId && student.ids.empty())
        notes.push_back(fmt::format("line {}, {}, has no id", line, inQuotes(student.name)));
    return hasName;
}

Listed tableList(std::span<const CsvRow> rows, const Columns& columns) {
    ClassList list;
    for (const Column& column : columns.kept) {
        if (column.role != ColumnRole::Maze) list.headings.push_back(column.heading);
    }
    std::map<std::string, std::pair<std::size_t, std::string>> holders;
    const CsvRow* headings = columns.headingRow ? &rows[*columns.headingRow] : nullptr;
    if (headings == nullptr)
        list.notes.emplace_back("the first row is taken for a student, as no heading was named");
    for (const CsvRow& row : rows.subspan(headings != nullptr ? *columns.headingRow + 1 : 0)) {
        Student student = studentOf(row, columns);
        if (const auto fault = faultOf(row, headings, student)) return refusal(*fault);
        if ((headings != nullptr && row.cells == headings->cells) ||
            !isStudent(student, row.line, !columns.ids.empty(), list.notes))
            continue;
        if (!student.ids.empty()) {
            const std::string id = student.key.empty() ? student.ids[0] : student.key;
            const auto [holder, isNew] = holders.try_emplace(NameKey(id).joined(), row.line, student.name);
            // One student may be listed once for each of their groups.
            if (!isNew && holder->second.second == student.name) continue;
            if (!isNew)
                return refusal(
                    fmt::format("lines {} and {} have the same id, {}. Give each class a list of its own",
                                holder->second.first, row.line, inQuotes(id)));
        }
        list.students.push_back(std::move(student));
    }
    return withOwnNames(std::move(list));
}

}  // namespace

bool Namer::giveOwnName(Student& student) {
    const auto isTaken = [this](const std::string& name) { return taken_.contains(NameKey(name).joined()); };
    const std::string given = student.name;
    if (isTaken(given) && !student.ids.empty())
        student.name = fitForFile(given + ' ' + loginOf(student.ids[0]));
    // Not a number, which a second download of the first one's answer would get too.
    for (char letter = 'B'; isTaken(student.name) && letter <= 'Z'; ++letter)
        student.name = given + ' ' + letter;
    return taken_.insert(NameKey(student.name).joined()).second;
}

std::vector<std::vector<std::string>> ClassList::rows() const {
    std::vector<std::vector<std::string>> all{headings};
    for (const Student& student : students) {
        std::vector<std::string>& row = all.emplace_back();
        for (const std::string& heading : headings)
            row.push_back(student.cells.contains(heading) ? student.cells.at(heading) : "");
        if (std::ranges::all_of(row, &std::string::empty)) row[0] = student.name;
    }
    return all;
}

tl::expected<ClassList, ListProblem> readClassList(std::string_view bytes,
                                                   std::span<const std::string> nameColumns) {
    if (bytes.size() > largestClassList)
        return refusal(fmt::format("a class list is limited to {} MB", largestClassList >> 20U));
    const DecodedText decoded(bytes);
    if (decoded.isDamaged() || contains(decoded.text(), '\0'))
        return refusal("the list is not Unicode text. In a spreadsheet, choose Save As and then CSV UTF-8");
    const auto columns = findColumns(decoded.text(), nameColumns);
    if (!columns) return refusal(columns.error());
    std::vector<CsvRow> rows = readCsv(decoded.text(), columns->separator, 4 * mostStudents);
    if (rows.size() == 4 * mostStudents)
        return refusal(fmt::format("a class has at most {} names", mostStudents));
    const bool hasOneHeading = columns->headingRow && rows[*columns->headingRow].cells.size() == 1;
    if (!columns->kept.empty() && !hasOneHeading) return tableList(rows, *columns);
    if (!isTabular(rows))
        return plainList(decoded.text(), hasOneHeading ? rows[*columns->headingRow].line : 0);
    std::erase_if(rows, [](const CsvRow& row) { return row.cells.size() < 2; });
    rows.resize(std::min<std::size_t>(rows.size(), 3));
    return tl::unexpected(ListProblem{"no heading says which column holds the names", std::move(rows)});
}

}  // namespace clew
