#pragma once

#include <string>
#include <vector>

#include "ui/widgets/ui.hpp"

namespace clew {

/// The screen as it was last composed, in the order in which it was drawn, under its title.
std::vector<MirrorNode> mirrorOf(const Ui& ui, const std::string& title);

/// Keeps a page's screen reader up to date.
class ScreenMirror {
public:
    /// Passes on what has changed since the last call. A new title is news too.
    void update(Page& page, const Ui& ui, const std::string& title);

private:
    std::vector<MirrorNode> nodes_;
    std::vector<std::string> news_;
};

}  // namespace clew
