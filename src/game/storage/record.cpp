#include "game/storage/record.hpp"

#include <algorithm>

#include "game/storage/fields.hpp"
#include "maze/action.hpp"

namespace clew {
namespace {

std::string runIn(const nlohmann::json& fields, const char* name) {
    std::string moves = fields.value(name, "");
    if (moves.find_first_not_of(actionLetters) != std::string::npos) throw std::invalid_argument(name);
    return moves;
}

void keepBetter(std::optional<BestRun>& best, const std::optional<BestRun>& run) {
    if (run && (!best || run->beats(*best))) best = run;
}

}  // namespace

Record Record::decode(const nlohmann::json& fields) {
    Record record{.unfinished = runIn(fields, "unfinished"), .setAside = runIn(fields, "set_aside")};
    if (const auto best = fields.find("best"); best != fields.end()) {
        record.best = BestRun{runIn(*best, "moves"), wholeIn<std::size_t>(*best, "score"),
                              wholeIn<int>(*best, "stars")};
        if (record.best->stars < 1 || record.best->stars > 3) throw std::invalid_argument("stars");
    }
    return record;
}

void Record::encode(nlohmann::json& fields) const {
    fields["unfinished"] = unfinished;
    fields["set_aside"] = setAside;
    if (setAside.empty()) fields.erase("set_aside");
    if (best) fields["best"] = {{"moves", best->moves}, {"score", best->score}, {"stars", best->stars}};
}

bool isWorthKeeping(std::string_view moves) {
    constexpr std::size_t fewest = 10;
    return moves.size() >= fewest;
}

const std::string& keptAside(const std::string& earlier, const std::string& ended) {
    return ended.empty() || (isWorthKeeping(earlier) && !isWorthKeeping(ended)) ? earlier : ended;
}

void UnwrittenRecord::add(RecordChange change) {
    replaced_.insert(std::hash<std::string>()(change.replaces));
    keepBetter(sum_.finished, change.finished);
    sum_.unfinished = std::move(change.unfinished);
    if (change.setAside) sum_.setAside = std::move(change.setAside);
}

Record UnwrittenRecord::appliedTo(Record record) const {
    keepBetter(record.best, sum_.finished);
    if (sum_.setAside) record.setAside = *sum_.setAside;
    const bool isKnown = replaced_.contains(std::hash<std::string>()(record.unfinished)) ||
                         sum_.unfinished.starts_with(record.unfinished);
    if (!isKnown) record.setAside = keptAside(record.setAside, record.unfinished);
    record.unfinished = sum_.unfinished;
    return record;
}

}  // namespace clew
