#include "game/workers.hpp"

#include <algorithm>

namespace clew {

Workers::~Workers() {
    for (const auto& job : jobs_) job->progress.cancel();
    for (const auto& job : jobs_) job->finish.wait();
}

Workers::Ticket Workers::launch(std::function<std::function<void()>(Progress&)> work) {
    const auto job = std::make_shared<Job>();
    job->finish = std::async(std::launch::async, [this, self = job.get(), work = std::move(work)] {
        const auto announce = [this](Job* finished) {
            finished->done = true;
            wake_();
        };
        const std::unique_ptr<Job, decltype(announce)> howeverItEnds(self, announce);
        return work(self->progress);
    });
    jobs_.push_back(job);
    return Ticket(job);
}

bool Workers::collect() {
    const auto firstDone = [this] {
        return std::ranges::find_if(jobs_, [](const auto& job) { return job->done.load(); });
    };
    bool any = false;
    // Searched afresh each time, because taking a result in may start or collect other work.
    for (auto found = firstDone(); found != jobs_.end(); found = firstDone()) {
        const std::shared_ptr<Job> job = *found;
        jobs_.erase(found);
        auto finish = std::move(job->finish);
        if (job->progress.cancelled()) continue;
        any = true;
        finish.get()();
    }
    return any;
}

}  // namespace clew
