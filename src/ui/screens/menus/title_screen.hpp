#pragma once

#include <optional>
#include <string>

#include "game/storage/saves.hpp"
#include "ui/screens/editor/draft_offer.hpp"
#include "ui/screens/menus/vignette.hpp"
#include "ui/shell/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& context) : Screen(context, Role::Menu) {}

    std::string title() const override { return {}; }
    void compose(Ui& ui) override;
    void tick() override;
    void save() override { draftOffer_.giveWay(); }
    void onShown() override { isStale_ = true; }
    void onOutdated() override { isStale_ = true; }
    bool showsDate() const override { return true; }

private:
    Button playButton();
    /// The level that was played last, if it is known to be unfinished.
    std::optional<Recent> levelInPlay(const std::optional<Recent>& recent) const;
    Task<std::vector<Recent>> listingWaysOnFrom(std::optional<Recent> recent) const;
    void refresh();
    void play();

    /// It takes longer to draw than all the rest, so the menu comes a frame before it.
    std::optional<Vignette> vignette_;
    bool hasBeenPainted_ = false;
    DraftOffer draftOffer_;
    bool isStale_ = true;
    Workers::Ticket looking_;
    /// The title of the level that Continue opens. Empty if every level is finished.
    std::optional<std::string> wayOn_ = "";
    bool hasPlayed_ = false;
    std::size_t streak_ = 0;
};

}  // namespace clew
