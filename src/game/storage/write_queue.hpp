#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace clew {

/// Does writes in order on its own thread, so that a slow disk never holds up play. It finishes them all
/// before it goes.
class WriteQueue {
public:
    WriteQueue() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

    /// A write that is still waiting under the same key is dropped in favour of this one.
    void add(std::string key, std::function<void()> write);
    /// Returns when all writes are done.
    void drain();

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::pair<std::string, std::function<void()>>> waiting_;
    bool writing_ = false;
    std::jthread thread_;
};

}  // namespace clew
