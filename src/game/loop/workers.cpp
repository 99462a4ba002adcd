#include "game/loop/workers.hpp"

#include <algorithm>

namespace clew {

Workers::Ticket Workers::launch(Job::Slice slice, std::function<void()> deliver) {
    const auto entry =
        std::make_shared<Entry>(Entry{std::make_shared<Job>(std::move(slice)), std::move(deliver)});
    entries_.push_back(entry);
    runner_->start(entry->job);
    return {entry, *runner_};
}

bool Workers::collect() {
    const auto firstOver = [this] {
        return std::ranges::find_if(entries_, [](const auto& entry) { return entry->job->isOver(); });
    };
    bool any = false;
    // Searched afresh each time, because taking a result in may start or collect other work.
    for (auto found = firstOver(); found != entries_.end(); found = firstOver()) {
        const std::function<void()> deliver = std::exchange((*found)->deliver, nullptr);
        entries_.erase(found);
        if (!deliver) continue;
        any = true;
        deliver();
    }
    return any;
}

bool Waiting::collect() {
    constexpr Duration unnoticedWait{30};
    bool any = false;
    // One piece of work often starts the next.
    do {
        if (std::exchange(isNew_, false)) ticket_.waitUpTo(unnoticedWait);
        any |= workers_->collect();
    } while (isNew_);
    return any;
}

}  // namespace clew
