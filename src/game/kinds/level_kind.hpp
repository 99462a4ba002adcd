#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/editor/lint.hpp"
#include "game/editor/suggestions.hpp"
#include "game/view/overlay.hpp"

namespace clew {

/// All that differs between a level that is walked and one that is built on. The window and the command line
/// add what is their own in a `ByKind` table.
struct LevelKind {
    std::size_t index;

    /// The solver's search gives the level's answer away.
    bool searchIsAnswer;
    /// The sprite on the start of its thumbnail is the solver's, and not the ball.
    bool startsSolver;

    /// What the editor and Suggest call its things.
    struct Words {
        std::string_view solverSteps;
        std::string_view best;
        std::string_view ties;
        std::string_view bestTab;
        std::string_view bestTip;
        /// A gain that no count shows.
        std::string_view otherGain;
    } words;

    /// As a sentence on a picture, where the grid alone would mislead. May be empty.
    std::string (*captionOf)(const Header&);
    std::string (*worksheetTaskOf)(const Header&);
    /// The counts under a preview.
    Task<std::string> (*counting)(const Board&);

    /// Null where nothing is built.
    Task<std::optional<BestBuild>> (*findingBestBuild)(const Board&, Strategy);

    /// Whether floor that no run touches is surely of no use.
    bool (*wastesUnreachable)(const Board&);
    /// Adds the findings and facts that are quick to work out, and then the slow ones. Null if there are
    /// none.
    Task<> (*addingQuickLint)(const Board&, Lint&);
    Task<> (*addingSlowLint)(const Board&, Lint&);
    /// The count that three stars take, once it is known.
    std::optional<std::size_t> (*bestOf)(const Lint&);
    std::vector<std::string> (*factsOf)(const Lint&);
    Task<> (*showingBest)(const Board&, const Lint&, Overlay&);

    Task<Depth> (*measuringDepth)(const Board&);
    /// Whether a deeper version is of any help to an author.
    bool (*isWorthSuggesting)(const Depth& before, const Depth& after);
};

extern const LevelKind walkedKind;
extern const LevelKind builtKind;

inline const LevelKind& kindOf(const Header& header) {
    return header.walls > 0 ? builtKind : walkedKind;
}

/// One thing for each kind.
template <class Thing>
struct ByKind {
    Thing walked;
    Thing built;

    const Thing& operator[](const Header& header) const {
        return *std::array{&walked, &built}[kindOf(header).index];
    }
};

}  // namespace clew
