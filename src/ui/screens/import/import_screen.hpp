#pragma once

#include <memory>
#include <optional>

#include "game/editor/analysis.hpp"
#include "import/mapping.hpp"
#include "ui/screens/import/picture_view.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// Shows a file's grid as it was understood, and asks what the reader cannot know.
class ImportScreen : public Screen {
public:
    /// Reads the source again, for its symbols.
    static void open(Context& context, LevelSource source, Purpose purpose,
                     std::optional<SearchPlan> plan = {});
    ImportScreen(Context& context, LevelSource source, Purpose purpose, std::optional<SearchPlan> plan,
                 Reading reading);

    std::string title() const override { return "How is this maze read?"; }
    void compose(Ui& ui) override;
    bool onDrop(const LevelSource& file) override;
    void tick() override;

    const Level& level() const { return level_; }

private:
    void take(Reading reading);
    void readWith(ReadOptions options);
    void changed();
    void place(Cell cell);
    /// Goes on with the level as it stands.
    void proceed();
    void saveAs();

    void composeSymbols(Ui& ui, Rect rect);
    void composeTools(Ui& ui, Rect row);
    void composeRefusal(Ui& ui, Rect page);
    void composeMap(Ui& ui, Rect rect);
    bool onPointer(const Pointer& pointer);
    void drawSymbols(Canvas& canvas, Rect rect);
    void drawOverPicture(Canvas& canvas) const;
    Camera& camera() { return picture_ ? picture_->camera() : map_.camera(); }
    Rect rectOf(Cell cell) const {
        return picture_ ? picture_->rectOf(cell) : map_.camera().rectOf(cell, cell);
    }
    void drawStatus(Canvas& canvas, Rect row) const;

    LevelSource source_;
    Purpose purpose_;
    std::optional<SearchPlan> plan_;
    std::size_t mazes_ = 1;
    /// It is a program that may change its table.
    bool offersAsWritten_ = false;
    /// The level is as the reader made it, so its source can stay what it is.
    bool isAsRead_ = false;
    /// Empty for a maze that cannot be made out.
    std::optional<Mapping> mapping_;
    /// What stopped the reader, until the user changes something.
    std::string problem_;
    Level level_;
    /// What the pointer does on the map.
    enum class Tool { Start, Exits, Crop } tool_ = Tool::Start;
    /// The corners of a crop that is being dragged.
    std::optional<std::pair<Point, Point>> cropping_;
    Cell cursor_;
    Analysis analysis_;
    Workers::Ticket analysing_;
    bool isStale_ = true;
    ListState list_;
    MapView map_;
    /// Takes the place of the map.
    std::unique_ptr<PictureView> picture_;
    MapDrag drag_;
    Finger finger_;
};

}  // namespace clew
