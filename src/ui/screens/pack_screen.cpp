#include "ui/screens/pack_screen.hpp"

#include <fmt/format.h>

#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {
namespace {

/// Long enough for small levels, so that their page appears whole.
constexpr Duration cardWait{25};

std::string cardId(int index) {
    return fmt::format("level-{}", index + 1);
}

Task<std::vector<LevelCard>> readingCards(std::vector<std::filesystem::path> files) {
    std::vector<LevelCard> cards;
    for (const std::filesystem::path& file : files) {
        cards.push_back(co_await LevelCard::reading(file));
        co_yield Progress{};
    }
    co_return cards;
}

/// For each chapter, those of its levels that can be played.
Task<std::vector<std::vector<std::string>>> findingIds(std::shared_ptr<const Pack> pack) {
    std::vector<std::vector<std::string>> ids;
    const ReadOptions plainly;
    for (const Chapter& chapter : pack->chapters) {
        ids.emplace_back();
        for (const std::filesystem::path& file : chapter.levels) {
            const Reading reading = co_await readingLevel(file, plainly);
            if (reading.board) ids.back().push_back(levelId(reading.board->level()));
            co_yield Progress{};
        }
    }
    co_return ids;
}

}  // namespace

PackScreen::PackScreen(Context& context, std::shared_ptr<const Pack> pack, Purpose purpose)
    : Screen(context, Role::Menu), pack_(std::move(pack)), purpose_(purpose) {
    if (pack_->chapters.empty()) return;
    focus().widget = cardId(0);
    // It opens at the level that was played last.
    const auto& recent = context.saves.recent();
    for (int index = 0; recent && index < std::ssize(pack_->chapters); ++index) {
        const auto& levels = pack_->chapters[index].levels;
        const auto place = static_cast<int>(std::ranges::find(levels, recent->file) - levels.begin());
        if (place == std::ssize(levels)) continue;
        chapters_ = {index, index};
        page_ = place / pageSize();
        focus().widget = cardId(place % pageSize());
    }
}

void PackScreen::compose(Ui& ui) {
    const auto browse = [this] {
        BrowserScreen::pickLevel(context(), purpose_, pack_ == context().campaign() ? "." : pack_->folder);
    };
    Rect page = menuFrame(ui, *this, title(), std::array{Button{"open", "Open…", browse}});
    if (pack_->chapters.empty()) {
        Rect middle = page.middle(page.width, 130);
        ui.canvas().text("No levels here yet", middle.takeTop(32),
                         {21, Ink::Text, Face::Bold, Align::Centre});
        ui.canvas().text(fmt::format("Levels saved in {} appear here.", pack_->folder.string()),
                         middle.takeTop(28, 18), {.ink = Ink::Muted, .align = Align::Centre});
        return button(
            ui, middle.middle(200, 44),
            {"draw", "Draw a level", [this] { openBlankEditor(context()); }, Button::Kind::Primary});
    }
    if (pack_->chapters.size() > 1) composeChapters(ui, page.takeLeft(230, 26));
    composeCards(ui, page);
    ui.offer(Command::PageUp, [this] { showPage(std::max(page_ - 1, 0)); });
    ui.offer(Command::PageDown, [this] { showPage(std::min(page_ + 1, pageCount() - 1)); });
}

void PackScreen::composeChapters(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto drawRow = [&](int index, Rect row) {
        const Chapter& listed = pack_->chapters[index];
        row = row.inset(2, 9);
        const Ink ink = index == chapters_.selected ? Ink::Player : Ink::Text;
        canvas.text(listed.name, row.takeTop(24), {.size = 16, .ink = ink, .face = Face::Bold});
        if (stars_.empty()) return;
        canvas.sprite("star", row.takeLeft(14, 6).centre(), 14,
                      canvas[stars_[index] > 0 ? Ink::Player : Ink::Wall]);
        canvas.text(fmt::format("{} of {}", stars_[index], 3 * listed.levels.size()), row,
                    {.size = 13, .ink = Ink::Muted});
    };
    listBox(ui, rect, chapters_,
            {.id = "chapters",
             .count = static_cast<int>(pack_->chapters.size()),
             .rowHeight = 68,
             .drawRow = drawRow,
             .onSelect = [this](int) { showPage(0); },
             .onOpen = [this](int) { focus().moveTo(cardId(0)); }});
}

void PackScreen::composeCards(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    if (pageCount() > 1) {
        const Rect row = rect.takeBottom(34, 14);
        chooser(ui, row.middle(260, 34), {"page", "Page"}, fmt::format("{} of {}", page_ + 1, pageCount()),
                [this](int step) { showPage(static_cast<int>(cycled(page_, step, pageCount()))); });
    }
    rect.height = std::min(rect.height, std::min(rect.width / static_cast<float>(columns()) * 1.15F, 250.0F) *
                                            static_cast<float>(rows()));
    const auto files = pageFiles();
    for (int index = 0; index < std::ssize(files); ++index) {
        const Rect cell = rect.cell(index, columns(), rows(), 16);
        const auto open = [this, file = files[index]] {
            openLevel(context(), {.file = file, .pack = pack_}, purpose_);
        };
        surface(canvas, cell, ui.add({.id = cardId(index), .rect = cell, .activate = open}),
                canvas[Ink::Raised]);
        if (index < std::ssize(cards_)) cards_[index].draw(canvas, cell);
    }
}

void PackScreen::tick() {
    if (!std::exchange(isStale_, false)) return;
    if (!std::exchange(wasShown_, true) || pack_ == context().campaign()) return refresh();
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
    stars_.clear();
    context().schedule.redraw();
    if (pack_->chapters.empty()) return;
    chapters_.selected = std::min(chapters_.selected, static_cast<int>(pack_->chapters.size()) - 1);
    if (pack_->chapters.size() > 1) countStars();
    showPage(std::min(page_, pageCount() - 1));
}

std::span<const std::filesystem::path> PackScreen::pageFiles() const {
    const auto rest = std::span(chapter().levels).subspan(static_cast<std::size_t>(page_) * pageSize());
    return rest.first(std::min<std::size_t>(rest.size(), pageSize()));
}

void PackScreen::showPage(int page) {
    page_ = page;
    cards_.clear();
    readingCards_ = context().workers.start(readingCards({pageFiles().begin(), pageFiles().end()}),
                                            [this](std::vector<LevelCard> cards) {
                                                cards_ = std::move(cards);
                                                for (LevelCard& card : cards_) {
                                                    if (card.thumbnail)
                                                        card.record = context().saves.record(card.levelId);
                                                }
                                            });
    readingCards_.waitUpTo(cardWait);
}

void PackScreen::countStars() {
    countingStars_ = context().workers.start(findingIds(pack_), [this](const auto& chapters) {
        for (const std::vector<std::string>& ids : chapters) {
            int& sum = stars_.emplace_back();
            for (const std::string& id : ids)
                sum += context().saves.record(id).best.value_or(BestRun{}).stars;
        }
    });
}

}  // namespace clew
