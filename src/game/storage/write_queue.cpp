#include "game/storage/write_queue.hpp"

#include <utility>

namespace clew {

void WriteQueue::add(std::string key, std::function<void()> write) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const auto& entry) { return entry.first == key; });
    waiting_.emplace_back(std::move(key), std::move(write));
    changed_.notify_all();
}

void WriteQueue::drain() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty() && !writing_; });
}

void WriteQueue::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        std::function<void()> write = std::move(waiting_.front().second);
        waiting_.pop_front();
        writing_ = true;
        lock.unlock();
        // What the write holds is let go before anyone is told that it is done.
        std::exchange(write, nullptr)();
        lock.lock();
        writing_ = false;
        changed_.notify_all();
    }
}

}  // namespace clew
