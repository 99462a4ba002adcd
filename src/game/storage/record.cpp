#include "game/storage/record.hpp"

#include <algorithm>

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

}  // namespace

bool BestRun::beats(const BestRun& other) const {
    if (stars != other.stars) return stars > other.stars;
    return isBuild(moves) ? score > other.score : score < other.score;
}

Record Record::decode(const nlohmann::json& fields) {
    Record record{.best = finishedIn(fields, "best"),
                  .unfinished = runIn(fields, "unfinished"),
                  .setAside = runIn(fields, "set_aside"),
                  .seen = fields.value("seen", ""),
                  .blind = finishedIn(fields, "blind"),
                  .asideIsBlind = fields.value("set_aside_blind", false)};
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
