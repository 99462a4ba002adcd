#include "ui/screens/packs/pack_screen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/screens/arrange/arrange_screen.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/packs/story_screen.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

/// Long enough for small levels, so that their page appears whole.
constexpr Duration cardWait{25};

std::string cardId(int index) {
    return fmt::format("level-{}", index + 1);
}

Task<std::vector<LevelCard>> readingCards(std::shared_ptr<const Pack> pack,
                                          std::vector<std::filesystem::path> files) {
    std::vector<LevelCard> cards;
    for (const std::filesystem::path& file : files) {
        const LevelSource source{.file = file, .pack = pack};
        cards.push_back(co_await LevelCard::reading(source));
        co_yield Progress{};
    }
    co_return cards;
}

}  // namespace

PackScreen::PackScreen(Context& context, std::shared_ptr<const Pack> pack, Purpose purpose)
    : Screen(context, Role::Menu), pack_(std::move(pack)), purpose_(purpose) {
    focus().widget = cardId(0);
    goToPlace();
}

/// The campaign's place is kept. Any other pack goes to the level that was played last, if that is news.
void PackScreen::goToPlace() {
    const std::filesystem::path recent = context().saves.recent().value_or(Recent()).file;
    const bool isNews = std::exchange(recent_, recent) != recent;
    const auto isPlace = [&](const std::filesystem::path& level) {
        return pack_ == context().campaign() ? level.filename() == context().settings().place
                                             : isNews && level == recent;
    };
    for (int index = 0; index < std::ssize(pack_->chapters); ++index) {
        const auto& levels = pack_->chapters[index].levels;
        const auto place = static_cast<int>(std::ranges::find_if(levels, isPlace) - levels.begin());
        if (place == std::ssize(levels)) continue;
        chapters_ = {index, index};
        page_ = place / pageSize();
        focus().widget = cardId(place % pageSize());
    }
}

void PackScreen::onShown() {
    isStale_ = true;
    cards_.clear();
    goToPlace();
}

void PackScreen::save() {
    // Until it has been shown afresh, the place is that of the level just played.
    if (pack_->chapters.empty() || isStale_) return;
    context().keepPlace(*pack_, pageFiles()[focusedCard()]);
}

int PackScreen::focusedCard() {
    int card = static_cast<int>(pageFiles().size()) - 1;
    while (card > 0 && focus().widget != cardId(card)) --card;
    return card;
}

std::string PackScreen::scenery() const {
    return pack_->chapters.empty() ? "" : LevelSource{.file = chapter().levels[0], .pack = pack_}.scenery();
}

bool PackScreen::isMyLevels() const {
    return !context().myLevels().empty() && pack_->folder == resolved(context().myLevels());
}

std::optional<std::string_view> PackScreen::address() const {
    if (pack_ == context().campaign()) return purpose_ == Purpose::Watch ? "#lab" : "#levels";
    return isMyLevels() ? "#my-levels" : "";
}

void PackScreen::turn(int step) {
    if (page_ + step >= 0 && page_ + step < pageCount()) return showPage(page_ + step);
    const int next = chapters_.selected + step;
    if (next < 0 || next >= std::ssize(pack_->chapters)) return;
    chapters_.selected = next;
    chapters_.revealsSelected = true;
    showPage(step > 0 ? 0 : pageCount() - 1);
}

void PackScreen::compose(Ui& ui) {
    const auto browse = [this] {
        FilePicker::pickLevel(context(), purpose_,
                              pack_ == context().campaign() ? "."
                              : pack_->isOneFile            ? pack_->folder.parent_path()
                                                            : pack_->folder);
    };
    std::vector<Button> buttons;
    if (const auto ending =
            standing_ && purpose_ == Purpose::Play ? StoryScreen::endingOf(*pack_, *standing_) : std::nullopt)
        buttons.push_back({"ending", "The ending", [this, ending] {
                               context().shell.open<StoryScreen>(std::deque{*ending}, pack_, std::nullopt);
                           }});
    const bool isMine = isMyLevels();
    if (isMine)
        buttons.push_back({.id = "arrange",
                           .label = "Arrange",
                           .action = [this] { context().shell.open<ArrangeScreen>(); },
                           .tooltip = "Make packs, and name, order and share your levels"});
    if (!isMine && (purpose_ != Purpose::Play || pack_ != context().campaign()))
        buttons.push_back({"open", "Open…", browse});
    if (ui.canvas().metrics().stacks) ui.canvas().needHeight(480);
    Rect page = menuFrame(ui, *this, title(), buttons);
    if (pack_->chapters.empty()) {
        Rect middle = page.middle(page.width, 130);
        ui.canvas().text("No levels here yet", middle.takeTop(32),
                         {21, Ink::Text, Face::Bold, Align::Centre});
        ui.canvas().centredParagraph(
            context().machine.page != nullptr
                ? "Levels that you save appear here."
                : fmt::format("Levels saved in {} appear here.", nameOfFile(pack_->folder)),
            middle.takeTop(42, 4), {.ink = Ink::Muted, .align = Align::Centre, .isUsers = true});
        return button(
            ui, middle.middle(200, 44),
            {"draw", "Draw a level", [this] { openBlankEditor(context()); }, Button::Kind::Primary});
    }
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().pack;
    const bool isLow = canvas.metrics().isLow;
    fitPages(canvas.metrics().stacks ? 2 : isLow ? 3 : 0);
    Rect choosers = fixedColumns_ > 0 && (pack_->chapters.size() > 1 || (isLow && pageCount() > 1))
                        ? page.takeTop(canvas.control(), 6)
                        : Rect();
    if (isLow && pageCount() > 1) composePager(ui, choosers.takeRight(220, 8));
    if (pack_->chapters.size() > 1)
        composeChapters(ui, fixedColumns_ > 0 ? choosers : page.takeLeft(230, 26));
    if (const std::string& opening = chapter().notes.opening; !opening.empty())
        canvas.paragraph(opening, page.takeTop(sizes.opening, sizes.openingGap),
                         {.size = sizes.openingText, .ink = Ink::Muted});
    composeCards(ui, page);
    ui.onSwipe([this](Direction way) { turn(way == Direction::Left || way == Direction::Up ? 1 : -1); });
    ui.offer(Command::PageUp, [this] { showPage(std::max(page_ - 1, 0)); });
    ui.offer(Command::PageDown, [this] { showPage(std::min(page_ + 1, pageCount() - 1)); });
}

/// A page holds fewer cards in a narrow window. The one with the focus stays in view.
void PackScreen::fitPages(int columns) {
    if (columns == fixedColumns_) return;
    const int place = page_ * pageSize() + focusedCard();
    fixedColumns_ = columns;
    focus().widget = cardId(place % pageSize());
    showPage(place / pageSize());
}

bool PackScreen::onDrop(const LevelSource& file) {
    return purpose_ == Purpose::Watch && openDropped(context(), file, purpose_);
}

void PackScreen::composeChapters(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    if (fixedColumns_ > 0) {
        const Stars stars = standing_ ? standing_->chapters[chapters_.selected] : Stars();
        return chooser(ui, rect,
                       {"chapters", standing_ ? fmt::format("★ {} of {}", stars.earned, stars.possible) : ""},
                       chapter().name, [this](int step) {
                           chapters_.selected =
                               static_cast<int>(cycled(chapters_.selected, step, pack_->chapters.size()));
                           showPage(0);
                       });
    }
    const auto drawRow = [&](int index, Rect row) {
        const Chapter& listed = pack_->chapters[index];
        row = row.inset(2, 5);
        canvas.text(listed.name, row.takeTop(24), {.size = 16, .face = Face::Bold});
        if (!standing_) return;
        const auto [earned, possible] = standing_->chapters[index];
        canvas.sprite("star", row.takeLeft(14, 6).centre(), 14, canvas[earned > 0 ? Ink::Player : Ink::Line]);
        canvas.text(fmt::format("{} of {}", earned, possible), row, {.size = 13, .ink = Ink::Muted});
    };
    listBox(ui, rect, chapters_,
            {.id = "chapters",
             .label = "Chapters",
             .count = static_cast<int>(pack_->chapters.size()),
             .rowHeight = 60,
             .drawRow = drawRow,
             .onSelect = [this](int) { showPage(0); },
             .onOpen = [this](int) { focus().moveTo(cardId(0)); }});
}

void PackScreen::composePager(Ui& ui, Rect row) {
    chooser(ui, row, {"page", "Page"}, fmt::format("{} of {}", page_ + 1, pageCount()),
            [this](int step) { showPage(static_cast<int>(cycled(page_, step, pageCount()))); });
}

void PackScreen::composeCards(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().pack;
    if (pageCount() > 1 && !canvas.metrics().isLow) {
        const Rect row = rect.takeBottom(canvas.metrics().control.slim, sizes.pagerGap);
        composePager(ui, row.middle(std::min(sizes.pagerWidth, row.width), row.height));
    }
    rect.height = std::min(
        rect.height,
        std::min(rect.width / static_cast<float>(columns()) * 1.15F * canvas.metrics().enlargement, 250.0F) *
            static_cast<float>(rows()));
    const auto files = pageFiles();
    for (int index = 0; index < std::ssize(files); ++index) {
        const Rect cell = rect.cell(index, columns(), rows(), sizes.cardGap);
        const auto open = [this, file = files[index]] {
            openLevel(context(), {.file = file, .pack = pack_}, purpose_);
        };
        // A card that is not read yet has no words of its own.
        const std::string label = index < std::ssize(cards_) ? "" : printable(files[index].stem().string());
        surface(canvas, cell, ui.add({.id = cardId(index), .rect = cell, .activate = open, .label = label}),
                canvas[Ink::Raised]);
        if (index < std::ssize(cards_)) cards_[index].draw(canvas, cell);
    }
}

void PackScreen::tick() {
    if (!std::exchange(isStale_, false)) return;
    if (!std::exchange(wasShown_, true) || pack_ == context().campaign() || pack_->isOneFile)
        return refresh();
    // The editor may have added a level meanwhile.
    listing_ = context().workers.start(Pack::opening(pack_->folder, pack_->name),
                                       [this](std::shared_ptr<const Pack> pack) {
                                           pack_ = std::move(pack);
                                           refresh();
                                       });
    listing_.waitUpTo(cardWait);
}

void PackScreen::refresh() {
    countingStars_ = {};
    standing_.reset();
    context().schedule.redraw();
    if (pack_->chapters.empty()) return;
    chapters_.selected = std::min(chapters_.selected, static_cast<int>(pack_->chapters.size()) - 1);
    if (pack_->chapters.size() > 1 || !pack_->notes.ending.empty()) {
        countingStars_ = context().workers.start(indexing(pack_), [this](const PackIndex& index) {
            standing_.emplace(*pack_, index, context().saves);
        });
    }
    showPage(std::min(page_, pageCount() - 1));
}

std::span<const std::filesystem::path> PackScreen::pageFiles() const {
    const auto rest = std::span(chapter().levels).subspan(static_cast<std::size_t>(page_) * pageSize());
    return rest.first(std::min<std::size_t>(rest.size(), pageSize()));
}

void PackScreen::showPage(int page) {
    page_ = page;
    cards_.clear();
    readingCards_ = context().workers.start(readingCards(pack_, {pageFiles().begin(), pageFiles().end()}),
                                            [this](std::vector<LevelCard> cards) {
                                                cards_ = std::move(cards);
                                                for (LevelCard& card : cards_) {
                                                    if (card.thumbnail)
                                                        card.record = context().saves.record(card.levelId);
                                                }
                                            });
    readingCards_.waitUpTo(cardWait);
}

}  // namespace clew
