#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include "platform/runner.hpp"

namespace clew {
namespace {

class ThreadRunner final : public Runner {
public:
    explicit ThreadRunner(std::function<void()> wake) { shared_->wake = std::move(wake); }

    ~ThreadRunner() override {
        constexpr Duration timeToStop{100};
        std::unique_lock lock(shared_->mutex);
        shared_->wake = nullptr;
        shared_->ended.wait_for(lock, timeToStop, [this] { return shared_->running == 0; });
    }

    void start(std::shared_ptr<Job> job) override {
        const auto run = [shared = shared_, job = std::move(job)] {
            while (job->step()) continue;
            const std::scoped_lock lock(shared->mutex);
            --shared->running;
            shared->ended.notify_all();
            if (shared->wake) shared->wake();
        };
        ++shared_->running;
        try {
            std::thread(run).detach();
        } catch (const std::system_error&) {
            // The system is out of threads, and the job may be a save.
            run();
        }
    }

    void await(Job& job, Duration time) override {
        std::unique_lock lock(shared_->mutex);
        shared_->ended.wait_for(lock, time, [&] { return job.isOver(); });
    }

private:
    /// Threads may outlive the runner.
    struct Shared {
        std::mutex mutex;
        std::condition_variable ended;
        std::atomic<int> running = 0;
        std::function<void()> wake;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace

std::unique_ptr<Runner> threadRunner(std::function<void()> wake) {
    return std::make_unique<ThreadRunner>(std::move(wake));
}

}  // namespace clew
