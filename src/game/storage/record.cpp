#include "game/storage/record.hpp"

#include <algorithm>
#include <vector>

#include "game/storage/fields.hpp"
#include "game/storage/seen.hpp"
#include "maze/action.hpp"

namespace clew {
namespace {

bool isBuild(std::string_view run) {
    return !run.empty() && run.find_first_not_of("0123456789, ") == std::string_view::npos;
}

std::string runIn(const nlohmann::json& fields, const char* name) {
    std::string moves = fields.value(name, "");
    if (moves.find_first_not_of(actionLetters) != std::string::npos && !isBuild(moves))
        throw std::invalid_argument(name);
    return moves;
}

bool hasHelp(std::string_view moves) {
    return std::ranges::any_of(moves, [](char letter) { return isHelp(static_cast<Action>(letter)); });
}

std::optional<BestRun> finishedIn(const nlohmann::json& fields, const char* name) {
    const auto found = fields.find(name);
    if (found == fields.end()) return std::nullopt;
    BestRun run{runIn(*found, "moves"), wholeIn<std::size_t>(*found, "score"), wholeIn<int>(*found, "stars")};
    if (run.stars < 1 || run.stars > 3) throw std::invalid_argument("stars");
    run.aided = found->value("aided", hasHelp(run.moves));
    return run;
}

nlohmann::json encoded(const BestRun& run) {
    return {{"moves", run.moves}, {"score", run.score}, {"stars", run.stars}, {"aided", run.aided}};
}

void keepBetter(std::optional<BestRun>& best, const std::optional<BestRun>& run) {
    if (run && (!best || run->beats(*best))) best = run;
}

std::set<std::string_view> wallsOf(std::string_view build) {
    std::set<std::string_view> walls;
    while (!build.empty())
        build.remove_prefix(
            std::min(walls.insert(build.substr(0, build.find(' '))).first->size() + 1, build.size()));
    return walls;
}

/// A run here that is worth keeping gives way only to its own continuation.
bool givesWay(const std::string& own, const std::string& brought) {
    return brought.starts_with(own) || (!isWorthKeeping(own) && brought.size() > own.size());
}

}  // namespace

bool BestRun::beats(const BestRun& other) const {
    if (stars != other.stars) return stars > other.stars;
    if (score == other.score) return !aided && other.aided;
    return isBuild(moves) ? score > other.score : score < other.score;
}

bool Record::isInProgress() const {
    return !unfinished.empty() &&
           !(best && isBuild(unfinished) && wallsOf(unfinished) == wallsOf(best->moves));
}

Record::Merged Record::merge(const Record& brought) {
    const Record before = *this;
    std::vector<std::string> runs{brought.unfinished, brought.setAside};
    std::erase_if(runs, [&](const std::string& run) {
        const bool wasFinishedHere = best && best != brought.best && best->moves.starts_with(run);
        return unfinished.starts_with(run) || setAside.starts_with(run) || wasFinishedHere;
    });
    if (unfinished.empty() && !runs.empty() && runs[0] == brought.unfinished) unfinished = runs[0];
    // A building level has only the one build.
    std::erase_if(runs, [&](const std::string& run) { return run == unfinished || isBuild(run); });
    std::ranges::sort(runs, std::greater(), &std::string::size);

    std::size_t leftOut = 0;
    for (const std::string& run : runs) {
        if (givesWay(setAside, run)) {
            setAside = run;
            asideIsBlind = false;
        } else if (isWorthKeeping(run)) {
            givesWay(unfinished, run) ? void(unfinished = run) : void(++leftOut);
        }
    }
    keepBetter(best, brought.best);
    if (!blind) blind = brought.blind;
    if (!brought.seen.empty()) seen = seenInEither(seen, brought.seen);
    answerShown |= brought.answerShown;
    begunOnTheDay |= brought.begunOnTheDay;
    return {*this != before, leftOut};
}

Record Record::decode(const nlohmann::json& fields) {
    Record record{.best = finishedIn(fields, "best"),
                  .unfinished = runIn(fields, "unfinished"),
                  .setAside = runIn(fields, "set_aside"),
                  .seen = fields.value("seen", ""),
                  .blind = finishedIn(fields, "blind"),
                  .asideIsBlind = fields.value("set_aside_blind", false),
                  .begunOnTheDay = fields.value("begun_on_the_day", false)};
    if (record.seen.find_first_not_of("0123456789 ") != std::string::npos)
        throw std::invalid_argument("seen");
    record.answerShown = fields.value("answer_shown", false) || (record.best && record.best->aided) ||
                         hasHelp(record.unfinished) || hasHelp(record.setAside);
    return record;
}

void Record::encode(nlohmann::json& fields) const {
    const auto textOrNone = [](const std::string& text) {
        return text.empty() ? nlohmann::json() : nlohmann::json(text);
    };
    fields.merge_patch(
        {{"unfinished", unfinished}, {"set_aside", textOrNone(setAside)}, {"seen", textOrNone(seen)}});
    fields.erase("set_aside_blind");
    if (asideIsBlind) fields["set_aside_blind"] = true;
    if (answerShown) fields["answer_shown"] = true;
    if (begunOnTheDay) fields["begun_on_the_day"] = true;
    if (best) fields["best"] = encoded(*best);
    if (blind) fields["blind"] = encoded(*blind);
}

bool isWorthKeeping(std::string_view moves) {
    constexpr std::size_t fewest = 10;
    return moves.size() >= fewest;
}

const std::string& keptAside(const std::string& earlier, const std::string& ended) {
    return ended.empty() || (isWorthKeeping(earlier) && !isWorthKeeping(ended)) ? earlier : ended;
}

void UnwrittenRecord::add(RecordChange change) {
    keepBetter(sum_.finished, change.finished);
    if (change.unfinished) {
        replaced_.insert(std::hash<std::string>()(change.replaces));
        sum_.unfinished = std::move(change.unfinished);
    }
    if (change.setAside) {
        sum_.setAside = std::move(change.setAside);
        sum_.asideIsBlind = change.asideIsBlind;
    }
    if (change.forgetsSeen) sum_.seen.clear();
    if (!change.seen.empty()) sum_.seen = seenInEither(sum_.seen, change.seen);
    sum_.forgetsSeen |= change.forgetsSeen;
    if (!sum_.blind) sum_.blind = std::move(change.blind);
    sum_.showsAnswer |= change.showsAnswer;
    sum_.begunOnTheDay |= change.begunOnTheDay;
}

Record UnwrittenRecord::appliedTo(Record record) const {
    keepBetter(record.best, sum_.finished);
    if (sum_.setAside) {
        record.setAside = *sum_.setAside;
        record.asideIsBlind = sum_.asideIsBlind;
    }
    if (sum_.forgetsSeen) record.seen.clear();
    if (!sum_.seen.empty()) record.seen = seenInEither(record.seen, sum_.seen);
    if (!record.blind) record.blind = sum_.blind;
    record.answerShown |= sum_.showsAnswer;
    record.begunOnTheDay |= sum_.begunOnTheDay;
    if (!sum_.unfinished) return record;

    const bool isKnown = replaced_.contains(std::hash<std::string>()(record.unfinished)) ||
                         sum_.unfinished->starts_with(record.unfinished);
    if (!isKnown && !record.unfinished.empty()) {
        record.setAside = keptAside(record.setAside, record.unfinished);
        record.asideIsBlind = false;
    }
    record.unfinished = *sum_.unfinished;
    return record;
}

}  // namespace clew
