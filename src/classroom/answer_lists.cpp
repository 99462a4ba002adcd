

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "classroom/answer.hpp"

namespace clew {
namespace {

std::string_view between(std::string_view before, std::string_view after) {
    return {before.end(), after.begin()};
}

bool breaksLine(std::string_view gap) {
    return gap.find_first_of("\r\n") != std::string_view::npos;
}

bool isArrow(std::string_view text) {
    return text.size() >= 3 && text.substr(0, 3) >= "←" && text.substr(0, 3) <= "↓";
}

/// Takes the next number, arrow, or run of letters in or out of ASCII.
std::string_view takeWord(std::string_view& text) {
    const auto kindOf = [](std::string_view at) {
        return isDigit(at[0]) ? 1 : isLetter(at[0]) ? 2 : isAscii(at[0]) ? 0 : isArrow(at) ? 3 : 4;
    };
    while (!text.empty() && kindOf(text) == 0) text.remove_prefix(1);
    std::size_t length = nextBoundary(text, 1);
    while (length < text.size() && !isArrow(text) && kindOf(text.substr(length)) == kindOf(text))
        length = nextBoundary(text, length + 1);
    return std::exchange(text, text.substr(length)).substr(0, length);
}

/// Numbers go together until a bracket, an arrow or the line's end. They are a pair, a pair with a step's
/// number before it or a direction after it, or pairs that are set apart. A list keeps to one mark between a
/// pair's numbers, and ends where it jumps across a line's end or a colon.
void addPositionLists(std::string_view text, std::vector<PrintedList>& lists) {
    std::map<std::string_view, PrintedList> open;
    // A route over ice jumps too.
    PrintedList all{.isLoose = true};
    std::string_view last = text.substr(0, 0);
    const auto add = [&](std::string_view row, std::string_view col) {
        const auto valueOf = [](std::string_view digits) {
            return static_cast<int>(std::min<std::size_t>(*parseCount(digits), maxSide + 1));
        };
        const Cell cell{valueOf(row), valueOf(col)};
        PrintedList& list = open[trim(between(row, col))];
        if (!list.cells.empty() && tilesApart(cell, list.cells.back()) != 1 &&
            hasAnyOf(between(last, row), {"\r", "\n", ":"}))
            lists.push_back({std::exchange(list.cells, {}), {}, list.end, true});
        list.cells.push_back(cell);
        all.cells.push_back(cell);
        all.end = list.end = (last = col).end() - text.begin();
    };
    std::vector<std::string_view> group;
    for (std::string_view rest = text; !rest.empty() || !group.empty();) {
        const std::string_view word = takeWord(rest);
        if (!word.empty() && !isDigit(word[0])) continue;
        const std::string_view gap = group.empty() ? "" : between(group.back(), word);
        const bool isParted =
            gap.find_first_of("\r\n()[]{}>;") != std::string_view::npos || hasAnyOf(gap, {"→", "←"});
        if (word.empty() || (isParted && (gap != "][" || group.size() > 1))) {
            const bool isRow = group.size() > 3 && between(group[1], group[2]) == between(group[2], group[3]);
            for (std::size_t at = gap.find_first_of(")]") == 0 ? 0 : group.size() % 2;
                 !isRow && at + 1 < group.size(); at += 2)
                add(group[at], group[at + 1]);
            group.clear();
        }
        if (!word.empty()) group.push_back(word);
    }
    for (auto& [joint, list] : open) lists.push_back(std::move(list));
    lists.push_back(std::move(all));
}

/// The names are in the order of `Direction`.
struct Spelling {
    std::array<std::string_view, 4> names;
    bool runsTogether = false;
    /// Its letters spell words, and are symbols in tables.
    bool isLoose = false;

    /// Empty unless the word is nothing but moves.
    std::vector<Direction> movesIn(std::string_view word) const {
        std::vector<Direction> moves;
        while (!word.empty() && (runsTogether || moves.empty())) {
            if (word.starts_with("向")) word.remove_prefix(3);
            const auto* name = std::ranges::find_if(names, [&](auto each) { return word.starts_with(each); });
            if (name == names.end()) return {};
            moves.push_back(allDirections[name - names.begin()]);
            word.remove_prefix(name->size());
        }
        return word.empty() ? moves : std::vector<Direction>();
    }
};

constexpr auto spellings = std::to_array<Spelling>({{{"up", "down", "left", "right"}},
                                                    {{"north", "south", "west", "east"}},
                                                    {{"↑", "↓", "←", "→"}},
                                                    {{"上", "下", "左", "右"}, true},
                                                    {{"u", "d", "l", "r"}, true},
                                                    {{"n", "s", "w", "e"}, true, true}});

/// A run of moves has nothing but commas, arrows and the like between them. An order is no run.
void addMoveLists(std::string_view text, const Spelling& spelling, std::vector<PrintedList>& lists) {
    const auto isOrder = [](const auto& run) {
        return std::ranges::is_permutation(run.second, allDirections);
    };
    std::vector<std::pair<std::string_view, std::vector<Direction>>> runs;
    bool goesOn = false;
    for (std::string_view rest = text, word; !(word = takeWord(rest)).empty();) {
        const std::vector<Direction> moves = spelling.movesIn(word);
        goesOn &= !moves.empty() || isArrow(word);
        if (moves.empty()) continue;
        const std::string_view gap = goesOn ? between(runs.back().first, word) : ".";
        if (gap.find_first_of(".:!?=") != std::string_view::npos || (breaksLine(gap) && isOrder(runs.back())))
            runs.emplace_back(word, 0);
        runs.back().first = {runs.back().first.begin(), word.end()};
        std::ranges::copy(moves, std::back_inserter(runs.back().second));
        goesOn = true;
    }
    std::erase_if(runs, isOrder);
    // All the runs together may be one list, with words or numbers between its moves.
    PrintedList all{.isLoose = true};
    for (const auto& [place, moves] : runs) {
        const bool mayBeWord = moves.size() < 6 && place != trim(text, " \t\r\n");
        const bool mayBePart = breaksLine(place) && runs.size() > 1;
        std::ranges::copy(moves, std::back_inserter(all.moves));
        all.end = place.end() - text.begin();
        lists.push_back({{}, moves, all.end, spelling.isLoose || mayBeWord || mayBePart});
    }
    lists.push_back(std::move(all));
}

}  // namespace

std::vector<PrintedList> listsIn(std::string_view text, std::size_t shortest) {
    std::vector<PrintedList> lists;
    addPositionLists(text, lists);
    const std::string lower = lowerCase(text);
    for (const Spelling& spelling : spellings) addMoveLists(lower, spelling, lists);
    std::erase_if(lists,
                  [&](const PrintedList& list) { return list.cells.size() + list.moves.size() < shortest; });
    std::ranges::stable_sort(lists, {}, &PrintedList::end);
    return lists;
}

}  // namespace clew
