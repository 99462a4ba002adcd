#pragma once

#include <optional>

#include "game/library/organiser.hpp"
#include "ui/screens/packs/level_card.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// My levels as a tree of packs, chapters and levels, to be changed and shared.
class ArrangeScreen : public Screen {
public:
    explicit ArrangeScreen(Context& context);

    std::string title() const override { return "Arrange my levels"; }
    std::optional<std::string_view> address() const override { return "#arrange"; }
    void compose(Ui& ui) override;
    void onShown() override { isStale_ = true; }
    void onOutdated() override { isStale_ = true; }
    void tick() override;

private:
    const Organiser::Entry& chosen() const { return entries_[list_.selected]; }
    /// The chosen folder, or the one that the chosen level is in.
    std::filesystem::path folder() const;
    /// The folder just below the top that holds what is chosen, or else the top.
    std::filesystem::path pack() const;

    std::vector<Button> actions(Ui& ui);
    void composeList(Ui& ui, Rect rect);
    void drawPreview(Canvas& canvas, Rect rect);
    void askForName(std::string heading, std::string name,
                    std::function<Organiser::Outcome(const std::string&)> use);
    void addLevel();
    void moveElsewhere();
    void remove();
    void openBin();
    void show(const Organiser::Outcome& outcome);
    void take(std::vector<Organiser::Entry> entries);
    void readCard();

    std::filesystem::path top_;
    /// Never empty: the first is the top.
    std::vector<Organiser::Entry> entries_;
    ListState list_;
    /// What to choose once the list has been made afresh.
    std::filesystem::path wanted_;
    std::optional<LevelCard> card_;
    Workers::Ticket readingCard_;
    bool isStale_ = true;
};

}  // namespace clew
