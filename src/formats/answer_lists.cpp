#include "formats/answer_lists.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>

#include "formats/text.hpp"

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

struct Spelling {
    std::vector<Direction> moves;
    /// Which of `directionNames` or which alphabet, as a list keeps to one.
    std::size_t kind = 0;
};

Spelling movesOf(std::string_view word) {
    const std::string lower = lowerCase(word);
    for (std::size_t kind = 0; kind < directionNames.size(); ++kind) {
        const auto* name = std::ranges::find(directionNames[kind], lower);
        if (name != directionNames[kind].end())
            return {{allDirections[name - directionNames[kind].begin()]}, kind};
    }
    // In small letters, the compass spells too many words.
    const std::array<std::pair<std::string_view, std::string_view>, 2> alphabets{
        {{lower, "udlr"}, {word, "NSWE"}}};
    for (std::size_t kind = 0; kind < alphabets.size(); ++kind) {
        const auto [letters, alphabet] = alphabets[kind];
        if (letters.find_first_not_of(alphabet) != std::string_view::npos) continue;
        Spelling spelling{{}, directionNames.size() + kind};
        for (const char letter : letters) spelling.moves.push_back(allDirections[alphabet.find(letter)]);
        return spelling;
    }
    return {};
}

/// What stands between two items, without separators, numbers and directions.
std::string wordingOf(std::string_view gap) {
    std::string wording(gap.find_first_of(":!?") != std::string_view::npos ? ":" : "");
    for (std::string_view word; !(word = takeWord(gap)).empty();) {
        if (movesOf(word).moves.empty()) wording += word;
    }
    return wording;
}

/// Calls `visit` for each list among the items: while each `mayFollow` the last, and either `plainlyFollows`
/// it or has the same words before it as a neighbour has.
template <class Item, class Visit>
void forEachList(std::span<const Item> items, Visit visit) {
    const auto wordingBefore = [&](std::size_t at) -> std::optional<std::string> {
        if (at == 0 || at >= items.size()) return std::nullopt;
        return wordingOf(between(items[at - 1].place, items[at].place));
    };
    const auto goesOn = [&](std::size_t at) {
        if (at == items.size() || !items[at].mayFollow(items[at - 1])) return false;
        if (items[at].plainlyFollows(items[at - 1])) return true;
        const auto wording = wordingBefore(at);
        return items.size() == 2 || wording == wordingBefore(at - 1) || wording == wordingBefore(at + 1);
    };
    for (std::size_t first = 0, end = 1; first < items.size(); first = end++) {
        while (goesOn(end)) ++end;
        visit(items.subspan(first, end - first));
    }
}

struct PrintedMove {
    Spelling spelling;
    std::string_view place;

    bool plainlyFollows(const PrintedMove& other) const {
        return wordingOf(between(other.place, place)).empty();
    }
    bool mayFollow(const PrintedMove& other) const {
        return spelling.kind == other.spelling.kind &&
               (spelling.moves.size() + other.spelling.moves.size() == 2 || plainlyFollows(other));
    }
};

struct PrintedPair {
    Cell cell;
    std::string_view place;

    /// What parts its two numbers.
    std::string_view joint() const { return trim(trim(place, "0123456789")); }
    bool plainlyFollows(const PrintedPair& other) const { return tilesApart(cell, other.cell) == 1; }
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

}  // namespace

std::vector<Cell> positionsIn(std::string_view text, const Board& board) {
    const Cell start = board.cell(board.start());
    const auto isStart = [&](const PrintedPair& pair) {
        return pair.cell == start || pair.cell == Cell{start.col, start.row};
    };
    std::vector<Cell> best;
    std::size_t bestScore = 0;
    const auto consider = [&](std::span<const PrintedPair> list) {
        // The size, the start or the exit may be named first.
        for (const std::size_t named : {2, 1}) {
            if (board.isPlain() && list.size() > named + 1 && isStart(list[named]) &&
                !list[named].plainlyFollows(list[named - 1]))
                list = list.subspan(named);
        }
        std::size_t steps = 0;
        for (std::size_t at = 1; at < list.size(); ++at)
            steps += list[at].plainlyFollows(list[at - 1]) ? 1 : 0;
        const bool hasStart = isStart(list.front()) || isStart(list.back());
        const std::size_t score = (list.size() + 2 * steps) * (hasStart ? 3 : 1);
        if (list.size() < 2 || (!hasStart && 2 * steps < list.size() - 1 && board.isPlain()) ||
            score <= bestScore)
            return;
        bestScore = score;
        best.resize(list.size());
        std::ranges::transform(list, best.begin(), &PrintedPair::cell);
    };
    for (const int period : {2, 3}) {
        for (int skipped = 0; skipped < period; ++skipped)
            forEachList<PrintedPair>(pairsIn(text, period, skipped), consider);
    }
    return best;
}

std::vector<Direction> movesIn(std::string_view text, const Board& board) {
    std::vector<PrintedMove> printed;
    std::string_view rest = text;
    for (std::string_view word; !(word = takeWord(rest)).empty();) {
        if (Spelling spelling = movesOf(word); !spelling.moves.empty())
            printed.push_back({std::move(spelling), word});
    }
    const bool namesOrder = board.isPlain() && hasAnyOf(lowerCase(text), {"order"});
    std::vector<Direction> best;
    forEachList<PrintedMove>(printed, [&](std::span<const PrintedMove> list) {
        std::vector<Direction> moves;
        for (const PrintedMove& item : list)
            moves.insert(moves.end(), item.spelling.moves.begin(), item.spelling.moves.end());
        // All four moves lead back to the start, so they are no beginning of a route.
        if (namesOrder && moves.size() >= 4 &&
            std::ranges::is_permutation(std::span(moves).first(4), allDirections))
            moves.erase(moves.begin(), moves.begin() + 4);
        // Arrows to the right are also used to join positions.
        const bool isJoint = list[0].place == "→" &&
                             std::ranges::count(moves, Direction::Right) == std::ssize(moves) &&
                             std::ranges::any_of(text, isDigit);
        if (moves.size() > best.size() && !isJoint) best = std::move(moves);
    });
    // One word among others is prose.
    if (best.size() == 1 && !wordingOf(text).empty() && !contains(text, ':')) best.clear();
    return best;
}

}  // namespace clew
