#include "ui/screens/arrange/arrange_screen.hpp"

#include <fmt/format.h>

#include "game/editor/drawing.hpp"
#include "ui/screens/arrange/prompts.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/transfer/sharing.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr const char* entryList = "shelf";
constexpr const char* topTitle = "My levels";

}  // namespace

ArrangeScreen::ArrangeScreen(Context& context)
    : Screen(context, Role::Menu), top_(resolved(context.myLevels())), entries_{{top_, topTitle, 0, true}} {
    focus() = {.widget = entryList, .home = entryList};
}

fs::path ArrangeScreen::folder() const {
    return chosen().isFolder ? chosen().path : chosen().path.parent_path();
}

fs::path ArrangeScreen::pack() const {
    return folder() == top_ ? top_ : top_ / *folder().lexically_relative(top_).begin();
}

void ArrangeScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Organiser& organiser = context().organiser;
    const Callback undo = [this, &organiser] { show(organiser.undo()); };
    if (canvas.metrics().stacks) canvas.needHeight(460);
    Rect page =
        menuFrame(ui, *this, title(),
                  std::array{toolButton(
                                 ui, Command::Bin, [this] { openBin(); }, "bin"),
                             toolButton(ui, Command::Undo, organiser.canUndo() ? undo : Callback(), "undo")});
    const std::vector<Button> buttons = actions(ui);
    if (canvas.metrics().packsButtons) {
        const float height = 4 * (canvas.control() + 5) - 5;
        buttonGrid(
            ui, canvas.metrics().isLow ? page.takeRight(330, 8).takeTop(height) : page.takeBottom(height, 8),
            buttons, 3);
        return composeList(ui, page);
    }
    Rect side = page.takeRight(470, 26);
    composeList(ui, page);
    buttonGrid(ui, side.takeBottom(4 * 43 - 5, 16), buttons, 3);
    drawPreview(canvas, side);
}

std::vector<Button> ArrangeScreen::actions(Ui& ui) {
    Context& game = context();
    Organiser& organiser = game.organiser;
    const Organiser::Entry entry = chosen();
    const bool isTop = entry.depth == 0;
    const auto when = [&ui](bool applies, Command command, const Callback& action) {
        return keyedButton(ui, command, applies ? action : Callback());
    };
    const auto addFolder = [this, &organiser](const char* heading, const fs::path& parent) {
        return [this, &organiser, heading, parent] {
            askForName(heading, "", [&organiser, parent](const std::string& name) {
                return organiser.addFolder(parent, name);
            });
        };
    };
    const auto rename = [this, &organiser, entry] {
        askForName("Rename", entry.title, [&organiser, entry](const std::string& name) {
            return organiser.rename(entry.path, name);
        });
    };
    const std::string packName = pack() == top_ ? topTitle : "";
    const auto play = [&game, entry, name = isTop ? topTitle : ""] {
        entry.isFolder ? openFolder(game, entry.path, name)
                       : openLevel(game, {.file = entry.path}, Purpose::Play);
    };
    return {
        when(true, Command::NewLevel, [this] { addLevel(); }),
        when(true, Command::NewPack, addFolder("New pack", top_)),
        when(pack() != top_, Command::NewChapter, addFolder("New chapter", pack())),
        when(!isTop, Command::Rename, rename),
        when(!entry.isFolder, Command::Duplicate,
             [this, &organiser, entry] { show(organiser.duplicate(entry.path)); }),
        when(!isTop, Command::Delete, [this] { remove(); }),
        when(!isTop, Command::Earlier, [this, &organiser, entry] { show(organiser.shift(entry.path, -1)); }),
        when(!isTop, Command::Later, [this, &organiser, entry] { show(organiser.shift(entry.path, 1)); }),
        when(!isTop, Command::MoveTo, [this] { moveElsewhere(); }),
        when(!entry.isFolder, Command::EditChosen,
             [&game, entry] { openLevel(game, {.file = entry.path}, Purpose::Edit); }),
        when(true, Command::PlayChosen, play),
        when(true, Command::SharePack,
             [&game, folder = pack(), packName] { sharePack(game, folder, packName); })};
}

void ArrangeScreen::composeList(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    panel(canvas, rect);
    listBox(ui, rect.inset(canvas.metrics().list.padding), list_,
            {.id = entryList,
             .label = "Levels and packs",
             .count = static_cast<int>(entries_.size()),
             .rowHeight = canvas.metrics().list.row,
             .drawRow = [&](int index, Rect row) { drawEntryRow(canvas, row, entries_[index]); },
             .onSelect = [this](int) { readCard(); }});
}

void ArrangeScreen::drawPreview(Canvas& canvas, Rect rect) {
    panel(canvas, rect);
    if (card_) return card_->draw(canvas, rect.inset(4, 6));
    if (!chosen().isFolder && !chosen().isPackFile) return;
    canvas.centredParagraph(chosen().isPackFile ? "This is a whole pack in one file."
                            : chosen().depth == 0
                                ? "Make a pack, and then draw levels in it or move them there."
                                : "Its levels play from the top down. Share pack makes one file of them.",
                            rect.inset(40), {.size = 16, .ink = Ink::Muted});
}

void ArrangeScreen::askForName(std::string heading, std::string name,
                               std::function<Organiser::Outcome(const std::string&)> use) {
    context().shell.open<NamePrompt>(
        std::move(heading), std::move(name),
        [this, use = std::move(use)](const std::string& typed) { show(use(typed)); });
}

void ArrangeScreen::addLevel() {
    askForName("New level", "", [&game = context(), where = folder()](const std::string& name) {
        Level level = blankLevel();
        level.header.title = name;
        Organiser::Outcome added = game.organiser.addLevel(where, level);
        if (added) openLevel(game, {.file = *added}, Purpose::Edit);
        return added;
    });
}

void ArrangeScreen::moveElsewhere() {
    std::vector<Organiser::Entry> folders = entries_;
    std::erase_if(folders, [](const Organiser::Entry& entry) { return !entry.isFolder; });
    context().shell.open<FolderPrompt>(std::move(folders),
                                       [this, path = chosen().path](const fs::path& target) {
                                           show(context().organiser.moveInto(path, target));
                                       });
}

void ArrangeScreen::remove() {
    const Organiser::Outcome outcome = context().organiser.remove(chosen().path);
    if (outcome) context().toast(fmt::format("{} is in the bin.", chosen().title));
    show(outcome);
}

void ArrangeScreen::openBin() {
    context().waiting.on("Looking for levels…", Organiser::listingBin(context().organiser.bin()),
                         [this](std::vector<Organiser::Entry> items) {
                             context().shell.open<BinScreen>(std::move(items), [this](const fs::path& item) {
                                 show(context().organiser.restore(item));
                             });
                         });
}

void ArrangeScreen::show(const Organiser::Outcome& outcome) {
    if (!outcome) context().toast(outcome.error(), Toasts::Kind::Problem);
    wanted_ = outcome.value_or(chosen().path);
    isStale_ = true;
    // The next key may come before the next frame.
    tick();
}

void ArrangeScreen::tick() {
    if (context().waiting.isOn() || !std::exchange(isStale_, false)) return;
    context().waiting.on("Looking for levels…", Organiser::listing(top_),
                         [this](std::vector<Organiser::Entry> entries) { take(std::move(entries)); });
}

void ArrangeScreen::take(std::vector<Organiser::Entry> entries) {
    const fs::path wanted = wanted_.empty() ? chosen().path : std::exchange(wanted_, {});
    entries_ = std::move(entries);
    entries_.front().title = topTitle;
    const auto found = std::ranges::find(entries_, wanted, &Organiser::Entry::path);
    list_.selected = found != entries_.end()
                         ? static_cast<int>(found - entries_.begin())
                         : std::min(list_.selected, static_cast<int>(entries_.size()) - 1);
    list_.revealsSelected = true;
    readCard();
}

void ArrangeScreen::readCard() {
    card_.reset();
    readingCard_ = {};
    if (chosen().isFolder || chosen().isPackFile) return;
    readingCard_ =
        context().workers.start(LevelCard::reading({.file = chosen().path}), [this](LevelCard card) {
            card_ = std::move(card);
            if (card_->thumbnail) card_->record = context().saves.record(card_->levelId);
        });
}

}  // namespace clew
