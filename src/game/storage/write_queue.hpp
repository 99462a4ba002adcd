#pragma once

#include <map>
#include <string>

#include "game/loop/workers.hpp"
#include "game/storage/save_folder.hpp"

namespace clew {

/// Does writes in order in the background, so that a slow disk never holds up play. One that the disk refuses
/// is tried again with the next, every few seconds, and at the end.
class WriteQueue {
public:
    /// It runs in the background, so it must own all that it uses.
    using Write = std::function<SaveOutcome(Notices&)>;

    WriteQueue(Runner& runner, Notices& notices) : workers_(runner), notices_(&notices) {}
    ~WriteQueue() { drain(); }
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    /// A write that is not done yet under the same key is dropped in favour of this one.
    void add(const std::string& key, Write write);
    /// Whether the last write under this key has not reached the disk.
    bool isUnwritten(const std::string& key) const { return writes_.contains(key); }
    /// Something was tried and is not saved, so it would be lost if the game ended.
    bool isBehind() const { return isBehind_; }

    void tick(Schedule& schedule);
    /// Returns when every write has been tried once more.
    void drain();

private:
    struct Entry {
        Write write;
        /// Counts the calls of `add`.
        std::size_t number = 0;
        std::optional<SaveOutcome> outcome;
    };
    using Batch = std::vector<std::pair<std::string, Entry>>;

    static Task<std::pair<Batch, Notices>> writing(Batch batch);
    void startBatch();
    bool has(std::optional<SaveOutcome> outcome) const;

    Workers workers_;
    Notices* notices_;
    std::map<std::string, Entry> writes_;
    std::size_t added_ = 0;
    Workers::Ticket batch_;
    std::optional<Time> retryAt_;
    bool isBehind_ = false;
};

}  // namespace clew
