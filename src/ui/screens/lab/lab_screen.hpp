#pragma once

#include "classroom/marking.hpp"
#include "game/lab/lab.hpp"
#include "notation/link.hpp"
#include "ui/screens/lab/lab_maps.hpp"
#include "ui/screens/lab/lab_panel.hpp"
#include "ui/screens/opening/live_reload.hpp"
#include "ui/screens/opening/navigation.hpp"

namespace clew {

/// The solver lab: one search or two, a step at a time.
class LabScreen : public Screen {
public:
    /// Is told of each order that the user picks.
    using OnPick = std::function<void(Strategy)>;

    /// Without a `plan`, it shows the backtracker with the level's own strategy. With an `answer`, it opens
    /// where that parts from it.
    static void open(Context& context, const LevelSource& source, const PuzzlePtr& puzzle,
                     std::optional<SearchPlan> plan, OnPick onPick = {}, std::optional<Marking> answer = {});

    LabScreen(Context& context, LevelSource source, std::unique_ptr<Lab> lab, OnPick onPick,
              std::optional<Marking> answer);

    std::string title() const override { return "Solver lab: " + source_.title(lab_->board().header()); }
    std::string scenery() const override { return source_.scenery(); }
    std::optional<std::string_view> address() const override { return address_; }
    void compose(Ui& ui) override;
    /// It takes a student's answer, or else another level.
    bool onDrop(const LevelSource& file) override;
    void tick() override;
    void onShown() override { lab_->pause(); }

    const Lab& lab() const { return *lab_; }
    const std::optional<Marking>& pastedAnswer() const { return answer_; }

private:
    void composeCounters(Canvas& canvas, Rect rect) const;
    void composeMaps(Ui& ui, Rect rect);
    void composeNarrow(Ui& ui);
    /// It goes on in the second column, if there is one, once the first is full.
    void composeOptions(Ui& ui, Rect& column, Rect second = {});
    void composeSearchChoosers(Ui& ui, Rect first, Rect second);
    void composePanel(Ui& ui, Rect rect);
    void composeSpeed(Ui& ui, Rect rect);
    void composeTransport(Ui& ui, Rect row);
    void composeTimeline(Ui& ui, Rect rect);
    Callback stepping(const Ui& ui, int direction);
    /// The level with the lab's strategy, and the link that has its searches.
    std::pair<Level, Link> asLink() const;
    void shareLab();
    void updateAddress();
    void copyMaze();
    void askForAnswer();
    void togglePlaying();
    void changeSpeed(int step);
    void rebuild(PuzzlePtr puzzle, LabSetup setup, std::optional<Marking> answer = {});
    void setStrategy(Strategy strategy);

    LevelSource source_;
    std::unique_ptr<Lab> lab_;
    OnPick onPick_;
    /// The level whose route it has shown.
    std::string answered_;
    std::string address_;
    LabMaps maps_;
    LabPanel panel_;
    LiveReload liveReload_;
    std::optional<Marking> answer_;
    std::size_t speed_ = 2;
    bool digits_ = false;
    /// The next text was asked for as an answer.
    bool awaitsAnswer_ = false;
    /// A narrow window shows one of these at a time.
    enum class Tab { Map, Options, Panel } tab_ = Tab::Map;
};

}  // namespace clew
