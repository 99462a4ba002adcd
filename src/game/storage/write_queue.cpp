#include "game/storage/write_queue.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace clew {

void WriteQueue::add(const std::string& key, Write write) {
    writes_[key] = {std::move(write), ++added_};
    if (!batch_.isPending()) startBatch();
}

void WriteQueue::tick(Schedule& schedule) {
    constexpr Duration timeBetweenTries{5'000};
    workers_.collect();
    if (batch_.isPending() || !has(SaveOutcome::Refused)) return retryAt_.reset();
    if (!retryAt_) retryAt_ = schedule.now() + timeBetweenTries;
    schedule.now() >= *retryAt_ ? startBatch() : schedule.wakeAt(*retryAt_);
}

void WriteQueue::drain() {
    const auto awaitBatches = [this] {
        for (; batch_.isPending(); workers_.collect()) batch_.waitUpTo(std::chrono::hours(1));
    };
    awaitBatches();
    if (has(SaveOutcome::Refused)) startBatch();
    awaitBatches();
}

Task<std::pair<WriteQueue::Batch, Notices>> WriteQueue::writing(Batch batch) {
    Notices notices;
    for (auto& keyed : batch) {
        Entry& entry = keyed.second;
        try {
            entry.outcome = entry.write(notices);
        } catch (const std::exception& error) {
            notices.push_back(fmt::format("Cannot save: {}.", error.what()));
            entry.outcome = SaveOutcome::Refused;
        }
        if (entry.outcome == SaveOutcome::Refused && !notices.empty()) notices.back() += " You can play on.";
        co_yield Progress{};
    }
    co_return std::pair(std::move(batch), std::move(notices));
}

void WriteQueue::startBatch() {
    Batch batch(writes_.begin(), writes_.end());
    std::erase_if(batch, [](const auto& keyed) { return keyed.second.outcome == SaveOutcome::Impossible; });
    std::ranges::sort(batch, {}, [](const auto& keyed) { return keyed.second.number; });
    batch_ = workers_.start(writing(std::move(batch)), [this](const std::pair<Batch, Notices>& done) {
        notices_->insert(notices_->end(), done.second.begin(), done.second.end());
        for (const auto& [key, tried] : done.first) {
            Entry& latest = writes_.at(key);
            if (latest.number == tried.number) latest.outcome = tried.outcome;
            if (latest.outcome == SaveOutcome::Saved) writes_.erase(key);
        }
        isBehind_ = has(SaveOutcome::Impossible) || std::ranges::any_of(done.first, [](const auto& keyed) {
                        return keyed.second.outcome != SaveOutcome::Saved;
                    });
        if (has(std::nullopt)) startBatch();
    });
}

bool WriteQueue::has(std::optional<SaveOutcome> outcome) const {
    return std::ranges::any_of(writes_, [&](const auto& keyed) { return keyed.second.outcome == outcome; });
}

}  // namespace clew
