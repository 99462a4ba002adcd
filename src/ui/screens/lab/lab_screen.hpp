#pragma once

#include "game/lab/lab.hpp"
#include "ui/screens/lab/order_chart.hpp"
#include "ui/screens/live_reload.hpp"
#include "ui/screens/map_parts.hpp"
#include "ui/screens/navigation.hpp"

namespace clew {

/// The solver lab: one search, a step at a time.
class LabScreen : public Screen {
public:
    /// Is told of each order that the user picks.
    using OnPick = std::function<void(Strategy)>;

    /// `strategy` overrides the level's own.
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle,
                     std::optional<Strategy> strategy, OnPick onPick = {});

    LabScreen(Context& context, LevelSource source, std::unique_ptr<Lab> lab, OnPick onPick);

    std::string title() const override { return "Solver lab: " + source_.title(lab_->board().header()); }
    std::string scenery() const override { return source_.scenery(); }
    void compose(Ui& ui) override;
    bool onDrop(const LevelSource& file) override { return openDropped(context(), file, Purpose::Watch); }
    void tick() override;
    void onShown() override { lab_->pause(); }

    const Lab& lab() const { return *lab_; }

private:
    void composeCounters(Canvas& canvas, Rect rect) const;
    void composeMaps(Ui& ui, Rect rect);
    void composeNarrow(Ui& ui);
    void composeOptions(Ui& ui, Rect& column);
    void composeSide(Ui& ui, Rect rect);
    void composeSpeed(Ui& ui, Rect rect);
    void composeTransport(Ui& ui, Rect row);
    void composeTimeline(Ui& ui, Rect rect);
    Callback stepping(const Ui& ui, int direction);
    void shareLab();
    void togglePlaying();
    void changeSpeed(int step);
    void rebuild(PuzzlePtr puzzle, Strategy strategy, bool compare);
    void setStrategy(Strategy strategy) {
        if (onPick_) onPick_(strategy);
        rebuild(lab_->puzzle(), strategy, lab_->breadthFirst().has_value());
    }

    LevelSource source_;
    std::unique_ptr<Lab> lab_;
    OnPick onPick_;
    MapView map_;
    MapView floodMap_;
    MapDrag drag_;
    OrderChart chart_;
    LiveReload liveReload_;
    std::size_t speed_ = 2;
    /// The step that the camera last went to.
    std::size_t followed_ = 0;
    bool digits_ = false;
    bool showsChart_ = false;
    /// A narrow window shows one of these at a time.
    enum class Tab { Map, Options, Side } tab_ = Tab::Map;
};

}  // namespace clew
