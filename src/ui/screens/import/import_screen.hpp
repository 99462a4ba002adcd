#pragma once

#include <optional>

#include "game/editor/analysis.hpp"
#include "import/mapping.hpp"
#include "ui/screens/map/map_parts.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// Shows a file's grid as it was understood, and asks what the reader cannot know.
class ImportScreen : public Screen {
public:
    /// Reads the source again, for its symbols.
    static void open(Context& context, LevelSource source, Purpose purpose);
    ImportScreen(Context& context, LevelSource source, Purpose purpose, Reading reading);

    std::string title() const override { return "How is this maze read?"; }
    void compose(Ui& ui) override;
    bool onDrop(const LevelSource& file) override;
    void tick() override;

    const Level& level() const { return level_; }

private:
    void take(Reading reading);
    void showMaze(std::size_t number);
    void changed();
    void place(Cell cell);
    /// Goes on with the level as it stands.
    void proceed(Purpose purpose);
    void saveAs();

    void composeSymbols(Ui& ui, Rect rect);
    void composeMap(Ui& ui, Rect rect);
    void drawSymbols(Canvas& canvas, Rect rect);
    void drawStatus(Canvas& canvas, Rect row) const;

    LevelSource source_;
    Purpose purpose_;
    std::size_t mazes_ = 1;
    /// Empty for a maze that cannot be made out.
    std::optional<Mapping> mapping_;
    /// What stopped the reader, until the user changes something.
    std::string problem_;
    Level level_;
    /// What a click on the map places.
    Tile mark_ = Tile::Start;
    Cell cursor_;
    Analysis analysis_;
    Workers::Ticket analysing_;
    bool isStale_ = true;
    ListState list_;
    MapView map_;
    MapDrag drag_;
    Finger finger_;
};

}  // namespace clew
