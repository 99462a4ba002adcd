#pragma once

#include <optional>

#include "game/library/progress.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/level_card.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// A pack's chapters and their levels. Only the page in view is read before it shows.
class PackScreen : public Screen {
public:
    PackScreen(Context& context, std::shared_ptr<const Pack> pack, Purpose purpose);

    std::string title() const override { return purpose_ == Purpose::Watch ? "Solver lab" : pack_->name; }
    void compose(Ui& ui) override;
    std::string scenery() const override;
    std::optional<std::string_view> address() const override;
    void onShown() override;
    void onOutdated() override { isStale_ = true; }
    void save() override;
    bool onDrop(const LevelSource& file) override;
    void tick() override;

    const Pack& pack() const { return *pack_; }

private:
    const Chapter& chapter() const { return pack_->chapters[chapters_.selected]; }
    int columns() const {
        return fixedColumns_ > 0                                             ? fixedColumns_
               : chapter().levels.size() > 6 && chapter().levels.size() != 9 ? 4
                                                                             : 3;
    }
    int rows() const {
        return fixedColumns_ == 3 ? 1 : fixedColumns_ == 0 && chapter().levels.size() > 8 ? 3 : 2;
    }
    int pageSize() const { return columns() * rows(); }
    int pageCount() const {
        return (static_cast<int>(chapter().levels.size()) + pageSize() - 1) / pageSize();
    }
    std::span<const std::filesystem::path> pageFiles() const;

    void composeChapters(Ui& ui, Rect rect);
    void composeCards(Ui& ui, Rect rect);
    void fitPages(int columns);
    void composePager(Ui& ui, Rect row);
    int focusedCard();
    void goToPlace();
    void showPage(int page);
    /// On to the next page or back, through the chapters too.
    void turn(int step);
    bool isMyLevels() const;
    void refresh();

    std::shared_ptr<const Pack> pack_;
    Purpose purpose_;
    ListState chapters_;
    int page_ = 0;
    std::vector<LevelCard> cards_;
    /// Once the stars are counted.
    std::optional<Standing> standing_;
    /// The level that was played last when the list was last on top.
    std::filesystem::path recent_;
    Workers::Ticket listing_;
    Workers::Ticket readingCards_;
    Workers::Ticket countingStars_;
    /// A phone has two rows of 2, or on its side one row of 3. Otherwise it is 0.
    int fixedColumns_ = 0;
    bool isStale_ = true;
    bool wasShown_ = false;
};

}  // namespace clew
