#include <deque>

#include "platform/runner.hpp"

namespace clew {
namespace {

class SliceRunner final : public Runner {
public:
    void start(std::shared_ptr<Job> job) override { jobs_.push_back(std::move(job)); }

    void await(Job& job, Duration time) override {
        for (const Time end = Time::clock::now() + time; !job.isOver() && Time::clock::now() < end;)
            job.step();
    }

    bool needsTime() const override { return !jobs_.empty(); }

    void lendTime() override {
        constexpr Duration halfAFrame{8};
        for (const Time end = Time::clock::now() + halfAFrame; !jobs_.empty() && Time::clock::now() < end;) {
            std::shared_ptr<Job> job = std::move(jobs_.front());
            jobs_.pop_front();
            if (!job->isOver() && job->step()) jobs_.push_back(std::move(job));
        }
    }

private:
    std::deque<std::shared_ptr<Job>> jobs_;
};

}  // namespace

std::unique_ptr<Runner> sliceRunner() {
    return std::make_unique<SliceRunner>();
}

}  // namespace clew
