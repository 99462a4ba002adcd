#pragma once

#include <optional>
#include <tuple>

#include "game/lab/code_listing.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// The backtracker's program, with the lines lit that its next step runs, over its calls or its stack.
class ListingView {
public:
    void compose(Ui& ui, Context& context, Rect rect, const ShownSearch& backtracker);
    Language language() const { return choice_.language; }

private:
    void composeChoice(Ui& ui, Context& context, Rect row, bool isOnlyRecursive);

    ProgramChoice choice_;
    /// What `program_` was loaded for.
    std::optional<std::tuple<ProgramChoice, Strategy, bool>> loaded_;
    tl::expected<CodeListing, std::string> program_;
};

}  // namespace clew
