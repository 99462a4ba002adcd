#include "ui/screens/pack_screen.hpp"

#include <fmt/format.h>

#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {
namespace {

/// Long enough for small levels, so that their page appears whole.
constexpr Duration cardWait{25};

std::string cardId(int index) {
    return fmt::format("Level {}", index + 1);
}

}  // namespace

PackScreen::PackScreen(Shell& shell, std::shared_ptr<const Pack> pack, Purpose purpose)
    : Screen(shell, Role::Menu), pack_(std::move(pack)), purpose_(purpose) {
    if (pack_->chapters.empty()) return;
    focus().widget = cardId(0);
    // It opens at the level that was played last.
    const auto& recent = shell.saves().recent();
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
        BrowserScreen::pickLevel(shell(), purpose_, pack_ == shell().campaign() ? "." : pack_->folder);
    };
    Rect page = menuFrame(ui, *this, title(), std::array{Button{"Open…", browse}});
    if (pack_->chapters.empty()) {
        Rect middle = page.middle(page.width, 130);
        ui.canvas().text("No levels here yet", middle.takeTop(32),
                         {21, Ink::Text, Face::Bold, Align::Centre});
        ui.canvas().text("Levels saved in " + pack_->folder.string() + " appear here.",
                         middle.takeTop(28, 18), {.ink = Ink::Muted, .align = Align::Centre});
        return button(ui, middle.middle(200, 44),
                      {"Draw a level", [this] { openBlankEditor(shell()); }, Button::Kind::Primary});
    }
    if (pack_->chapters.size() > 1) composeChapters(ui, page.takeLeft(230, 26));
    composeCards(ui, page);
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
            {.id = "Chapters",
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
        chooser(ui, row.middle(260, 34), "Page", fmt::format("{} of {}", page_ + 1, pageCount()),
                [this](int step) { showPage(static_cast<int>(cycled(page_, step, pageCount()))); });
    }
    rect.height = std::min(rect.height, std::min(rect.width / static_cast<float>(columns()) * 1.15F, 250.0F) *
                                            static_cast<float>(rows()));
    const auto files = pageFiles();
    for (int index = 0; index < std::ssize(files); ++index) {
        const Rect cell = rect.cell(index, columns(), rows(), 16);
        const auto open = [this, file = files[index]] {
            openLevel(shell(), {.file = file, .pack = pack_}, purpose_);
        };
        surface(canvas, cell, ui.add({.id = cardId(index), .rect = cell, .activate = open}),
                canvas[Ink::Raised]);
        if (index < std::ssize(cards_)) cards_[index].draw(canvas, cell);
    }
}

bool PackScreen::onPress(const Press& press) {
    if (pack_->chapters.empty() || (press.key != SDLK_PAGEUP && press.key != SDLK_PAGEDOWN)) return false;
    showPage(std::clamp(page_ + (press.key == SDLK_PAGEUP ? -1 : 1), 0, pageCount() - 1));
    return true;
}

void PackScreen::tick() {
    if (!std::exchange(isStale_, false)) return;
    // The editor may have added a level meanwhile.
    if (std::exchange(wasShown_, true) && pack_ != shell().campaign())
        pack_ = Pack::open(pack_->folder, pack_->name);
    countingStars_ = {};
    stars_.clear();
    shell().redraw();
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
    const auto read = [files = std::vector(pageFiles().begin(), pageFiles().end()),
                       &saves = shell().saves()](Progress& progress) {
        std::vector<LevelCard> cards;
        while (cards.size() < files.size() && !progress.cancelled()) {
            LevelCard& card = cards.emplace_back(LevelCard::read(files[cards.size()]));
            if (card.thumbnail) card.record = saves.record(card.levelId);
        }
        return cards;
    };
    readingCards_ =
        shell().workers().start(read, [this](std::vector<LevelCard> cards) { cards_ = std::move(cards); });
    readingCards_.waitUpTo(cardWait);
}

void PackScreen::countStars() {
    const auto count = [pack = pack_, &saves = shell().saves()](Progress& progress) {
        std::vector<int> stars;
        for (const Chapter& counted : pack->chapters) {
            int& sum = stars.emplace_back();
            for (auto file = counted.levels.begin(); file != counted.levels.end() && !progress.cancelled();
                 ++file) {
                const Reading reading = readLevel(*file);
                if (reading.board)
                    sum += saves.record(levelId(reading.board->level())).best.value_or(BestRun{}).stars;
            }
        }
        return stars;
    };
    countingStars_ =
        shell().workers().start(count, [this](std::vector<int> stars) { stars_ = std::move(stars); });
}

}  // namespace clew
