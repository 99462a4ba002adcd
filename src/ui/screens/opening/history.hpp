#pragma once

#include <deque>
#include <string>
#include <vector>

namespace clew {

class Context;

/// Keeps the stack of screens and a browser's history in step, an entry for each screen.
class History {
public:
    // Addresses that mean something only on top of the others, or on this machine.
    static constexpr const char* pause = "pause";
    static constexpr const char* lastLevel = "last-level";

    /// Leaves the screens that are not on the trail, and begins to open those that are missing.
    void travel(Context& context, const std::vector<std::string>& trail);
    /// The browser has a new entry, which the screens may or may not come to match.
    void forget() { isShown_ = false; }
    /// Opens what is due, and tells the page once the screens have settled.
    void tick(Context& context);

private:
    std::deque<std::string> toOpen_;
    std::vector<std::string> shown_;
    bool isShown_ = false;
};

}  // namespace clew
