#include "classroom/roster.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "classroom/columns.hpp"
#include "classroom/names.hpp"

namespace clew {
namespace {

bool sharesId(const Student& one, const Student& other) {
    return !one.ids.empty() && !other.ids.empty() &&
           (one.key == other.key || (contains(one.ids.back(), '@') && one.ids.back() == other.ids.back()));
}

}  // namespace

std::string rosterOf(const ClassList& list) {
    std::vector<std::vector<std::string>> rows = list.rows();
    // A mail address is kept whole only where a gradebook may know somebody by nothing else.
    const bool needsMail = std::ranges::any_of(list.students, [](const Student& student) {
        return std::ranges::all_of(student.ids, [](const std::string& id) { return contains(id, '@'); });
    });
    for (std::size_t place = 0; place < list.headings.size() && !needsMail; ++place) {
        if (roleOf(list.headings[place]) != ColumnRole::Mail) continue;
        for (std::vector<std::string>& row : rows)
            row[place] = &row == rows.data() ? mailLoginHeading : loginOf(row[place]);
    }
    rows[0].emplace_back(mazeHeading);
    for (std::size_t nth = 0; nth < list.students.size(); ++nth)
        rows[nth + 1].push_back(list.students[nth].name);
    return writeCsv(rows, CsvFor::Clew);
}

ClassList classOfFolder(ClassList roster, std::span<const std::string> mazeNames) {
    if (roster.headings.empty()) roster.headings = {"Name"};
    std::set<std::string> known;
    for (const Student& student : roster.students) known.insert(NameKey(student.name).joined());
    for (const std::string& name : mazeNames) {
        if (known.insert(NameKey(name).joined()).second) roster.students.push_back({name, name});
    }
    return roster;
}

ClassList joinedClass(const ClassList& before, ClassList list) {
    Namer namer;
    std::vector<Student> others = before.students;
    std::vector<std::string> names;
    for (Student& other : others) {
        namer.giveOwnName(other);
        names.push_back(NameKey(other.name).joined());
    }
    for (Student& student : list.students) {
        auto same =
            std::ranges::find_if(others, [&](const Student& other) { return sharesId(student, other); });
        if (same == others.end()) {
            same =
                others.begin() + (std::ranges::find(names, NameKey(student.name).joined()) - names.begin());
            if (same != others.end() && !same->ids.empty() && !student.ids.empty()) same = others.end();
        }
        if (same == others.end()) {
            namer.giveOwnName(student);
            continue;
        }
        student.name = same->name;
        student.cells.merge(same->cells);
        names.erase(names.begin() + (same - others.begin()));
        others.erase(same);
    }
    list.students.insert(list.students.end(), others.begin(), others.end());
    for (const std::string& heading : before.headings) {
        const auto isOnlyTheirs = [&](const Student& student) { return student.cells.contains(heading); };
        const bool isNeeded =
            heading == mailLoginHeading
                ? std::ranges::any_of(others, isOnlyTheirs)
                : roleOf(heading) != ColumnRole::Name && std::ranges::any_of(list.students, isOnlyTheirs);
        if (isNeeded && std::ranges::count(list.headings, heading) == 0) list.headings.push_back(heading);
    }
    return list;
}

}  // namespace clew
