#pragma once

#include <atomic>
#include <cstddef>

namespace clew {

/// Connects long work to another thread that shows how far it is and may call it off.
class Progress {
public:
    /// Called by the work now and then. Returns whether to go on.
    bool report(std::size_t done, std::size_t total) {
        fraction_ = total == 0 ? 1.0F : static_cast<float>(done) / static_cast<float>(total);
        return !cancelled_;
    }

    float fraction() const { return fraction_; }
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::atomic<float> fraction_ = 0.0F;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace clew
