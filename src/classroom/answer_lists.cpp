#include "classroom/answer_lists.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

/// Each in the order of `Direction`.
constexpr auto directionNames = std::to_array<std::array<std::string_view, 4>>({
    {"up", "down", "left", "right"},
    {"north", "south", "west", "east"},
    {"↑", "↓", "←", "→"},
});

std::string_view between(std::string_view before, std::string_view after) {
    return {before.end(), after.begin()};
}

/// Takes the next run of letters, or the next character that is not ASCII.
std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::ranges::find_if(text, [](char c) { return isLetter(c) || !isAscii(c); }) -
                       text.begin());
    const std::size_t length = text.empty() || isLetter(text[0])
                                   ? std::ranges::find_if_not(text, isLetter) - text.begin()
                                   : nextBoundary(text, 1);
    return std::exchange(text, text.substr(length)).substr(0, length);
}

constexpr std::array<std::string_view, 2> moveAlphabets{"udlr", "NSWE"};
constexpr std::size_t compassLetters = directionNames.size() + 1;

/// Returns which of `directionNames` or, counting on, of `moveAlphabets` the word is spelled in, and adds its
/// moves.
std::optional<std::size_t> readMoves(std::string_view word, std::vector<Direction>* moves = nullptr) {
    const std::string lower = lowerCase(word);
    for (std::size_t kind = 0; kind < directionNames.size(); ++kind) {
        const auto* name = std::ranges::find(directionNames[kind], lower);
        if (name == directionNames[kind].end()) continue;
        if (moves != nullptr) moves->push_back(allDirections[name - directionNames[kind].begin()]);
        return kind;
    }
    for (std::size_t kind = directionNames.size(); const std::string_view alphabet : moveAlphabets) {
        // In small letters, the compass spells too many words.
        const std::string_view letters = kind == compassLetters ? word : lower;
        if (letters.find_first_not_of(alphabet) == std::string_view::npos) {
            for (std::size_t at = 0; moves != nullptr && at < letters.size(); ++at)
                moves->push_back(allDirections[alphabet.find(letters[at])]);
            return kind;
        }
        ++kind;
    }
    return std::nullopt;
}

/// What stands between two items, without separators, numbers and directions.
std::string wordingOf(std::string_view gap) {
    std::string wording(gap.find_first_of(":!?") != std::string_view::npos ? ":" : "");
    for (std::string_view word; !(word = takeWord(gap)).empty();) {
        if (!readMoves(word)) wording += word;
    }
    return wording;
}

bool namesRoute(std::string_view words) {
    return hasAnyOf(lowerCase(words), {"path", "route", "solution"});
}

/// Calls `visit` for each list among the items. One goes on while each item `mayFollow` the last, and either
/// `plainlyFollows` it or has words before it that the list has had, or has next.
template <class Item, class Visit>
void forEachList(std::span<const Item> items, Visit visit) {
    const auto wordingBefore = [&](std::size_t at) {
        return wordingOf(between(items[at - 1].place, items[at].place));
    };
    std::set<std::string> usual;
    const auto goesOn = [&](std::size_t at) {
        if (at == items.size() || !items[at].mayFollow(items[at - 1])) return false;
        std::string wording = wordingBefore(at);
        if (usual.contains(wording)) return true;
        const bool holds = (items[at].plainlyFollows(items[at - 1]) && !namesRoute(wording)) ||
                           items.size() == 2 || (at + 1 < items.size() && wording == wordingBefore(at + 1));
        usual.insert(std::move(wording));
        return holds;
    };
    for (std::size_t first = 0, end = 1; first < items.size(); first = end++) {
        for (usual.clear(); goesOn(end);) ++end;
        visit(items.subspan(first, end - first));
    }
}

/// Keeps the list that is most likely the answer.
template <class Item>
class Shortlist {
public:
    explicit Shortlist(std::string_view text) : text_(text) {}

    /// `weight` grows with the list's length.
    void offer(std::vector<Item> items, std::string_view place, std::size_t weight) {
        const std::string label = lowerCase(labelOf(place));
        const bool isCalledRoute = namesRoute(label);
        const int rank = items.size() < 3                               ? 0
                         : isCalledRoute                                ? 3
                         : hasAnyOf(label, {"visit", "dead", "explor"}) ? 1
                                                                        : 2;
        // Lists come in the order of the text. A route is shorter than the trace before it, but no mere
        // scrap.
        const bool isScrap = rank < 3 && 10 * weight < weight_;
        const bool followsScrap = rank_ < 3 && weight > 10 * weight_;
        if (!followsScrap && (isScrap || rank < rank_ || (rank == 0 && weight < weight_))) return;
        best_ = {std::move(items), place, isCalledRoute};
        rank_ = rank;
        weight_ = weight;
    }

    PrintedList<Item> take() { return std::move(best_); }

private:
    /// The words before a list: on its line, or else on the one above.
    std::string_view labelOf(std::string_view place) const {
        constexpr std::ptrdiff_t longest = 60;
        std::string_view before(place.begin() - std::min(place.begin() - text_.begin(), longest),
                                place.begin());
        const std::size_t line = before.find_last_of('\n');
        if (line != std::string_view::npos && !hasWord(before.substr(line)))
            before = trimEnd(before.substr(0, line), "\r\n");
        return before.substr(before.find_last_of('\n') + 1);
    }

    std::string_view text_;
    PrintedList<Item> best_;
    int rank_ = 0;
    std::size_t weight_ = 0;
};

struct PrintedMove {
    std::string_view place;
    /// A list keeps to one spelling.
    std::size_t kind;

    bool isSeveral() const { return kind >= directionNames.size() && place.size() > 1; }
    bool plainlyFollows(const PrintedMove& other) const {
        return wordingOf(between(other.place, place)).empty();
    }
    bool mayFollow(const PrintedMove& other) const {
        return kind == other.kind && ((!isSeveral() && !other.isSeveral()) || plainlyFollows(other));
    }
};

/// Leaves out the order of directions before a list, and a sentence after it such as "Left the maze".
std::span<const PrintedMove> withoutRemarks(std::span<const PrintedMove> list, std::string_view text) {
    const auto endsLine = [&](std::size_t at) {
        return at + 1 == list.size() || contains(between(list[at].place, list[at + 1].place), '\n');
    };
    const std::size_t orderEnds = list[0].place.size() == 4 && list[0].isSeveral() ? 1 : 4;
    if (list.size() > orderEnds && endsLine(orderEnds - 1) && (orderEnds == 1 || !endsLine(0))) {
        std::vector<Direction> moves;
        for (const PrintedMove& item : list.first(orderEnds)) readMoves(item.place, &moves);
        if (std::ranges::is_permutation(moves, allDirections)) list = list.subspan(orderEnds);
    }
    const auto beginsSentence = [&](const PrintedMove& item) {
        std::string_view next = std::string_view(item.place.end(), text.end()).substr(0, 12);
        return next.size() > 1 && next[0] == ' ' && isLetter(next[1]) && !readMoves(takeWord(next));
    };
    const bool hasRemark = list.size() > 2 && endsLine(list.size() - 2) && beginsSentence(list.back()) &&
                           !beginsSentence(list[list.size() - 2]);
    return list.first(list.size() - (hasRemark ? 1 : 0));
}

struct PrintedPair {
    Cell cell;
    std::string_view place;

    /// What parts its two numbers.
    std::string_view joint() const { return trim(trim(place, "0123456789")); }
    bool plainlyFollows(const PrintedPair& other) const { return tilesApart(cell, other.cell) <= 1; }
    bool mayFollow(const PrintedPair& other) const {
        return joint() == other.joint() && joint().find_first_of("\r\n)>") == std::string_view::npos;
    }
};

/// The first two of every `period` numbers, after skipping some.
std::vector<PrintedPair> pairsIn(std::string_view text, int period, int skipped) {
    const auto takeNumber = [&] {
        const auto* first = std::ranges::find_if(text, isDigit);
        const auto* end = std::find_if_not(first, text.end(), isDigit);
        text = {end, text.end()};
        return std::string_view(first, end);
    };
    const auto valueOf = [](std::string_view digits) {
        return static_cast<int>(std::min<std::size_t>(*parseCount(digits), 10 * std::size_t{maxSide}));
    };
    std::vector<PrintedPair> pairs;
    for (;; skipped = period - 2) {
        while (skipped-- > 0) takeNumber();
        const std::string_view row = takeNumber();
        const std::string_view col = takeNumber();
        if (col.empty()) return pairs;
        pairs.push_back({{valueOf(row), valueOf(col)}, {row.begin(), col.end()}});
    }
}

bool mayBeStart(Cell cell, const Board& board) {
    const Cell start = board.cell(board.start());
    return cell == start || cell == Cell{start.col, start.row};
}

/// How much some cells look like a walk.
std::size_t weightOf(std::span<const Cell> cells, const Board& board) {
    if (cells.size() < 2) return 0;
    std::size_t steps = 0;
    for (std::size_t at = 1; at < cells.size(); ++at)
        steps += tilesApart(cells[at], cells[at - 1]) == 1 ? 1 : 0;
    if (mayBeStart(cells.front(), board) || mayBeStart(cells.back(), board))
        return 3 * (cells.size() + 2 * steps);
    return 2 * steps < cells.size() - 1 && board.isPlain() ? 0 : cells.size() + 2 * steps;
}

/// A jump to the start begins another walk.
void offerWalks(std::span<const PrintedPair> list, const Board& board, Shortlist<Cell>& shortlist) {
    const auto beginsWalk = [&](std::size_t at) {
        return board.isPlain() && mayBeStart(list[at].cell, board) && !list[at].plainlyFollows(list[at - 1]);
    };
    for (std::size_t first = 0, end = 1; first < list.size(); first = end++) {
        while (end < list.size() && !beginsWalk(end)) ++end;
        std::vector<Cell> cells;
        for (const PrintedPair& pair : list.subspan(first, end - first)) {
            if (cells.empty() || cells.back() != pair.cell) cells.push_back(pair.cell);
        }
        if (const std::size_t weight = weightOf(cells, board); weight > 0)
            shortlist.offer(std::move(cells), {list[first].place.begin(), list[end - 1].place.end()}, weight);
    }
}

}  // namespace

PrintedList<Cell> positionsIn(std::string_view text, const Board& board) {
    // Each way of pairing the numbers has its own best list. The right way gives the weightiest.
    PrintedList<Cell> best;
    std::size_t mostWeight = 0;
    for (const int period : {2, 3}) {
        for (int skipped = 0; skipped < period; ++skipped) {
            Shortlist<Cell> shortlist(text);
            forEachList<PrintedPair>(pairsIn(text, period, skipped), [&](std::span<const PrintedPair> list) {
                offerWalks(list, board, shortlist);
            });
            PrintedList<Cell> found = shortlist.take();
            const std::size_t weight =
                weightOf(found.items, board) * (found.isCalledRoute && found.items.size() > 2 ? 100 : 1);
            if (weight <= mostWeight) continue;
            mostWeight = weight;
            best = std::move(found);
        }
    }
    return best;
}

PrintedList<Direction> movesIn(std::string_view text, const Board& board) {
    std::vector<PrintedMove> printed;
    std::string_view rest = text;
    for (std::string_view word; !(word = takeWord(rest)).empty();) {
        if (const auto kind = readMoves(word)) printed.push_back({word, *kind});
    }
    const bool hasNumbers = std::ranges::any_of(text, isDigit);
    const bool isProse = !wordingOf(text).empty();
    Shortlist<Direction> shortlist(text);
    forEachList<PrintedMove>(printed, [&](std::span<const PrintedMove> list) {
        // Among walls alone, all four moves lead back to the start, so they are no route.
        if (board.isPlain()) list = withoutRemarks(list, text);
        std::vector<Direction> moves;
        for (const PrintedMove& item : list) readMoves(item.place, &moves);
        const bool isOrder = board.isPlain() && isProse && std::ranges::is_permutation(moves, allDirections);
        const bool joinsPositions = hasNumbers && list[0].place == "→" &&
                                    std::ranges::count(moves, Direction::Right) == std::ssize(moves);
        const bool isChance =
            list[0].kind == compassLetters ? moves.size() < 3 : moves.size() == 1 && isProse;
        const std::size_t weight = moves.size();
        if (!isOrder && !joinsPositions && !isChance)
            shortlist.offer(std::move(moves), {list.front().place.begin(), list.back().place.end()}, weight);
    });
    return shortlist.take();
}

}  // namespace clew
