#pragma once

#include <deque>
#include <optional>
#include <string>

#include "game/library/progress.hpp"
#include "game/session/record_keeper.hpp"
#include "ui/screens/menus/vignette.hpp"
#include "ui/shell/screen.hpp"

namespace clew {

/// The cards that close a chapter and end a pack, one after another.
class StoryScreen : public Screen {
public:
    struct Card {
        enum class Kind { Closing, Ending, Perfect };

        Kind kind;
        std::string heading;
        std::string text;
        std::string scenery;
        Stars stars;
    };

    /// Whether finishing this level always leads to a card.
    static bool follows(const LevelSource& source);
    /// Leads on from a finished level, through any cards that it has earned.
    static void goOn(Context& context, const RecordKeeper& finished);
    /// The better of a pack's two endings that the player has earned, if any.
    static std::optional<Card> endingOf(const Pack& pack, const Standing& standing);

    /// Without a `next` level, they lead to the list of the pack's.
    StoryScreen(Context& context, std::deque<Card> cards, std::shared_ptr<const Pack> pack,
                std::optional<LevelSource> next);

    std::string title() const override { return cards_.front().heading; }
    std::string scenery() const override { return cards_.front().scenery; }
    void compose(Ui& ui) override;
    void goBack() override;

private:
    void turnCard();

    std::deque<Card> cards_;
    std::shared_ptr<const Pack> pack_;
    std::optional<LevelSource> next_;
    std::optional<Vignette> vignette_;
};

}  // namespace clew
