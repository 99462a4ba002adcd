#include "ui/screens/editor/details_panel.hpp"

#include "notation/header.hpp"
#include "ui/screens/editor/insight_panel.hpp"
#include "ui/widgets/header_controls.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {
namespace {

/// A function that sets one header field as an undoable change.
template <class Value>
auto setterOf(Document& document, Value Header::*field, std::string name) {
    return [&document, field, name = std::move(name)](Value value) {
        Header header = document.level().header;
        header.*field = std::move(value);
        document.setHeader(std::move(header), name);
    };
}

}  // namespace

void composeDetails(Ui& ui, Rect rect, Document& document, EditorMap& map) {
    const Header& header = document.level().header;
    const auto next = [&] { return rect.takeTop(ui.canvas().metrics().lab.option, 5); };
    const auto field = [&](const std::string& id, const std::string& label, std::string Header::*text) {
        textField(ui, next(), {id, label, header.*text, setterOf(document, text, id), {}, maxFieldLength});
    };
    field("title", "Title", &Header::title);
    field("author", "Author", &Header::author);
    field("note", "Note for the player", &Header::note);
    lightChooser(ui, next(), header.light, setterOf(document, &Header::light, "Light"));
    chooser(ui, next(),
            {"walls", "Walls to build", "Makes it a building level, where the player slows the solver"},
            header.walls > 0 ? std::to_string(header.walls) : "None",
            [walls = header.walls, set = setterOf(document, &Header::walls, "Walls")](int step) {
                set(static_cast<int>(cycled(walls, step, maxWalls + 1)));
            });
    chooser(ui, next(), {"thread", "Thread", "A solid thread blocks the player and the Minotaur"},
            header.hasSolidThread ? "Solid" : "Loose",
            [isSolid = header.hasSolidThread,
             set = setterOf(document, &Header::hasSolidThread, "Thread")](int /*step*/) { set(!isSolid); });
    orderChooser(ui, next(), header.strategy, setterOf(document, &Header::strategy, "Order"));
    peekToggle(ui, next(), header.strategy, setterOf(document, &Header::strategy, "Peek"));

    rect.takeTop(4);
    panel(ui.canvas(), rect);
    composeInsight(ui, rect.inset(14, 10), document, map);
}

}  // namespace clew
