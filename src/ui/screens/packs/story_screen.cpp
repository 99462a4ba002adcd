#include "ui/screens/packs/story_screen.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/pack_screen.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

using Card = StoryScreen::Card;

bool closesChapter(const LevelSource& source) {
    const Chapter* chapter = source.chapter();
    return chapter != nullptr && !chapter->notes.closing.empty() && chapter->levels.back() == source.file;
}

bool endsPack(const LevelSource& source) {
    return source.pack && !source.pack->notes.ending.empty() && source.pack->finale() == source.file;
}

Card endingCard(const Pack& pack, const Standing& standing) {
    return {Card::Kind::Ending, "The end of the thread", pack.notes.ending, pack.notes.scenery,
            standing.whole};
}

/// Opens the next level, or else the list of the pack's levels. A level on its own leads to any list.
void proceed(Context& context, const std::shared_ptr<const Pack>& pack,
             const std::optional<LevelSource>& next) {
    if (next) return openLevel(context, *next, Purpose::Play);
    context.shell.closeActivities();
    const auto* list = dynamic_cast<PackScreen*>(&context.shell.top());
    if (list != nullptr && (!pack || list->pack().folder == pack->folder)) return;
    const bool isOwn = pack && pack->folder != context.campaign()->folder;
    context.shell.open<PackScreen>(isOwn ? pack : context.campaign(), Purpose::Play);
}

/// The Northern Crown, which was Ariadne's.
void drawCrown(Canvas& canvas, Rect rect) {
    constexpr int count = 7;
    for (int star = 0; star < count; ++star) {
        const float angle = (static_cast<float>(star) - (count - 1) / 2.0F) * 0.46F;
        const Point at{rect.centre().x + std::sin(angle) * rect.height * 1.25F,
                       rect.y + std::cos(angle) * rect.height * 0.8F};
        const float size = rect.height * (0.14F + 0.16F * std::pow(std::cos(angle), 4.0F));
        canvas.glow(at, size * 1.7F, canvas[Ink::Player].faded(0.3));
        canvas.sprite("star", at, size, canvas[Ink::Player]);
    }
}

}  // namespace

bool StoryScreen::follows(const LevelSource& source) {
    return closesChapter(source) || endsPack(source);
}

std::optional<Card> StoryScreen::endingOf(const Pack& pack, const Standing& standing) {
    const Stars stars = standing.whole.arePerfect() ? standing.whole : standing.earlier;
    if (stars.arePerfect() && !pack.notes.perfect.empty())
        return Card{Card::Kind::Perfect, "Every star", pack.notes.perfect, pack.notes.scenery, stars};
    if (!standing.hasFinishedFinale || pack.notes.ending.empty()) return std::nullopt;
    return endingCard(pack, standing);
}

void StoryScreen::goOn(Context& context, const RecordKeeper& finished) {
    const LevelSource& source = finished.source();
    const bool mayBePerfect = source.chapter() != nullptr && !source.chapter()->notes.isExtra &&
                              finished.hasJustMastered() && !source.pack->notes.perfect.empty();
    if (!follows(source) && !mayBePerfect) return proceed(context, source.pack, source.nextInPack());
    context.waiting.on(
        "Counting your stars…", indexing(source.pack),
        [&context, source, mayBePerfect](const PackIndex& index) {
            const Pack& pack = *source.pack;
            const Chapter& chapter = *source.chapter();
            const Standing standing(pack, index, context.saves);
            std::deque<Card> cards;
            if (closesChapter(source))
                cards.push_back({Card::Kind::Closing, chapter.name, chapter.notes.closing, source.scenery(),
                                 standing.chapters[&chapter - pack.chapters.data()]});
            if (endsPack(source)) cards.push_back(endingCard(pack, standing));
            const bool isPerfect = mayBePerfect && standing.whole.arePerfect();
            if (isPerfect) cards.push_back(endingOf(pack, standing).value());
            const auto next = endsPack(source) || isPerfect ? std::nullopt : source.nextInPack();
            if (cards.empty()) return proceed(context, source.pack, next);
            context.play(Sound::Triumph);
            context.shell.open<StoryScreen>(std::move(cards), source.pack, next);
        });
}

StoryScreen::StoryScreen(Context& context, std::deque<Card> cards, std::shared_ptr<const Pack> pack,
                         std::optional<LevelSource> next)
    : Screen(context, Role::Activity),
      cards_(std::move(cards)),
      pack_(std::move(pack)),
      next_(std::move(next)) {}

void StoryScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().story;
    const Card& card = cards_.front();
    Rect page = canvas.bounds().middle(std::min(900.0F, canvas.bounds().width - 24),
                                       std::min(canvas.bounds().height - 20, 540.0F));
    const Rect picture = page.takeTop(sizes.figure, sizes.figure / 8);
    if (!vignette_)
        vignette_.emplace(Recipe{.rows = 7,
                                 .cols = sizes.figureColumns,
                                 .style = MazeStyle::Kruskal,
                                 .seed = card.text.size()},
                          card.kind == Card::Kind::Closing ? 2 : 0, card.kind == Card::Kind::Ending);
    if (card.kind == Card::Kind::Perfect) {
        drawCrown(canvas, picture.middle(picture.width, std::min(picture.height, picture.width * 0.35F)));
    } else if (picture.height > 0) {
        vignette_->draw(canvas, picture);
    }

    const Rect heading = page.takeTop(52, 10);
    const float words =
        canvas.text(card.heading, heading, {sizes.headingText, Ink::Text, Face::Bold, Align::Centre});
    const float beside = (heading.width - words) / 2 - 24;
    for (const Rect side : {Rect(heading).takeLeft(beside), Rect(heading).takeRight(beside)})
        frieze(canvas, side);
    Rect row = page.takeBottom(44, 18);
    Rect tally = page.takeBottom(28, 8);
    canvas.paragraph(card.text, page.inset(sizes.textInset, 0), {.size = sizes.text, .align = Align::Centre});
    const std::string count = fmt::format("{} of {}", card.stars.earned, card.stars.possible);
    constexpr TextStyle countStyle{.size = 19, .ink = Ink::Player, .face = Face::Bold};
    tally = tally.middle(canvas.widthOf(count, countStyle) + 34, tally.height);
    canvas.sprite("star", tally.takeLeft(26, 8).centre(), 26, canvas[Ink::Player]);
    canvas.text(count, tally, countStyle);

    const std::string onward = cards_.size() > 1 ? "Go on"
                               : next_           ? fmt::format("Next: {}", next_->chapter()->name)
                                                 : "To the levels";
    row = row.middle(std::min(420.0F, row.width), row.height);
    button(ui, row.takeLeft(row.width * 0.76F, 10),
           {"next", onward, [this] { turnCard(); }, Button::Kind::Primary});
    button(ui, row, {"leave", "Leave", [this] { goBack(); }});
}

void StoryScreen::turnCard() {
    if (cards_.size() == 1) return proceed(context(), pack_, next_);
    cards_.pop_front();
    vignette_.reset();
    context().schedule.dissolve();
}

void StoryScreen::goBack() {
    context().shell.closeActivities();
}

}  // namespace clew
