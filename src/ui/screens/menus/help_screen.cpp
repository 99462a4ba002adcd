#include "ui/screens/menus/help_screen.hpp"

#include <fmt/format.h>

#include "game/kinds/level_kind.hpp"
#include "ui/screens/build/build_panels.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

struct HelpEntry {
    std::string_view sprite;
    Ink ink;
    std::string_view heading;
    std::string text;
};

/// What the topic's commands say of themselves.
std::string sentencesOn(HelpTopic topic, const Ui& ui) {
    // In the order of `HelpTopic`.
    constexpr std::array byTouch{
        "",
        "Swipe to walk to the next fork, or tap a tile. Pinch to zoom.",
        "Undo takes back a step, hint or nudge. In the dark it winds back, for a step.",
        "A hint shows the solver's way, for 2 a dead-end tile. A nudge shows the "
        "best way to the next choice, for 3.",
        "",
        "Tap a tile to place a wall, or to lift it."};
    if (ui.canvas().window().isTouched()) return byTouch[static_cast<std::size_t>(topic)];
    const Keymap& keys = ui.keys();
    std::string text;
    for (const CommandInfo& info : allCommands()) {
        if (info.topic != topic) continue;
        const bool differs = keys.usesController() && !info.help.controller.empty();
        text += fmt::format(fmt::runtime(differs ? info.help.controller : info.help.keyboard),
                            keys.nameOf(info.command)) +
                ' ';
    }
    return text;
}

void composeWalking(Ui& ui, Rect inside) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().help;

    const std::array<HelpEntry, 10> topics{{
        {"ball", Ink::Player, "Walk to an exit", sentencesOn(HelpTopic::Walking, ui)},
        {"key-a", Ink::KeyA, "Keys and doors",
         "Stop on a key to take it. It opens every door of its shape, and is never used up."},
        {"undo", Ink::Player, "The way back", sentencesOn(HelpTopic::WindingBack, ui)},
        {"arrow", Ink::Arrow, "Arrows",
         "You cannot enter one head-on, and you leave it only the way it points."},
        {"solver", Ink::Solver, "Race the solver",
         "It tries each way in a fixed order, and backs out of dead ends. Score less than its total."},
        {"ice", Ink::IceShine, "Ice",
         "You slide until the ice ends or something stops you. The whole slide is one step."},
        {"dead-end", Ink::DeadEnd, "Hints have a price", sentencesOn(HelpTopic::Hints, ui)},
        {"portal", Ink::Portal, "Portals", "Stop on one, and you come out at the other of its shape."},
        {"star", Ink::Player, "Stars",
         "One for getting out, two for beating the solver, three for the shortest way. After help they turn "
         "its colour."},
        {"exit", Ink::Solver, "The dark",
         "Exits glow, and what you have seen stays on the map. Scout first, then restart and race."},
    }};

    const auto drawTopic = [&](int index, Rect cell) {
        const HelpEntry& topic = topics[index];
        const Rect icon = cell.takeLeft(52, sizes.iconGap).takeTop(52);
        cell.takeRight(sizes.topicGap);
        canvas.rounded(icon, 10, canvas[topic.sprite == "ice" ? Ink::Ice : Ink::Floor]);
        canvas.sprite(topic.sprite, icon.centre(), 38, canvas[topic.ink]);
        canvas.text(topic.heading, cell.takeTop(20), {.size = 15, .face = Face::Bold});
        canvas.paragraph(topic.text, cell, {.size = sizes.topicText, .ink = Ink::Muted});
    };
    const int columns = canvas.metrics().showsAsides ? 2 : 1;
    for (int index = 0; index < std::ssize(topics); ++index)
        drawTopic(index, inside.cell(index, columns, static_cast<int>(topics.size()) / columns, 10));
}

/// Draws the words for one of three pictures in `area`, and returns the room for that picture.
Rect captioned(Canvas& canvas, Rect area, int index, std::string_view heading, std::string_view text) {
    const auto& sizes = canvas.metrics().help;
    const bool isColumn = !canvas.metrics().showsAsides;
    Rect cell = isColumn ? area.cell(index, 1, 3, 4) : area.cell(index, 3, 1, 24);
    Rect words = isColumn ? cell.takeRight(cell.width - 136 / canvas.metrics().enlargement, 10)
                          : cell.takeBottom(92, 10);
    canvas.text(heading, words.takeTop(sizes.figureHeading),
                {.size = sizes.figureHeadingText, .face = Face::Bold});
    canvas.paragraph(text, words, {.size = sizes.figureText, .ink = Ink::Muted});
    return cell;
}

/// Draws a page's first and last words, and returns the room between them.
Rect framed(Canvas& canvas, Rect rect, const std::string& first, std::string_view last) {
    const auto& sizes = canvas.metrics().help;
    canvas.paragraph(first, rect.takeTop(sizes.lead * canvas.metrics().enlargement, sizes.leadGap),
                     {.size = sizes.leadText});
    canvas.paragraph(last, rect.takeBottom(sizes.footnote, sizes.footnoteGap),
                     {.size = sizes.footnoteText, .ink = Ink::Muted});
    return rect;
}

}  // namespace

HelpScreen::HelpScreen(Context& context, Page page) : Screen(context, Role::Popup) {
    turnTo(page);
    focus().widget = "close";
}

HelpScreen::Page HelpScreen::pageFor(const Board& board) {
    constexpr ByKind<Page> pageOfKind{Page::Walking, Page::Building};
    return board.hasSolidThread() ? Page::Thread
           : board.hasMinotaur()  ? Page::Minotaur
                                  : pageOfKind[board.header()];
}

void HelpScreen::turnTo(Page page) {
    page_ = page;
    pictures_.clear();
    using enum Direction;
    if (page == Page::Thread) {
        pictures_.emplace_back("thread: solid\n\n#######\n#S...##\n#.#..##\n#.....E\n#######\n",
                               std::vector{Right, Right, Right, Down, Left});
        pictures_.emplace_back("thread: solid\n\n#######\n#S~~~~#\n#~~~~~#\n###~~~#\n###E###\n",
                               std::vector{Down, Right, Up, Left});
        pictures_.emplace_back("thread: solid\n\n#######\n#M#...#\n#..S..#\n#.....E\n#######\n",
                               std::vector{Down, Right});
    }
    if (page == Page::Minotaur) {
        pictures_.emplace_back("#######\n#M....#\n#.....#\n#..S..E\n#######\n", std::vector{Right});
        pictures_.emplace_back("#######\n#M.#..#\n#.....#\n#..S..E\n#######\n", std::vector{Right});
        pictures_.emplace_back("#######\n#M.#..#\n#.##..#\n#..S..E\n#######\n", std::vector{Right});
    }
    if (page == Page::Building) {
        constexpr std::string_view level = "#######\n#S....#\n#.#.#.#\n#..E#.#\n#######\n";
        pictures_.emplace_back(level, Build());
        pictures_.emplace_back(level, Build{{3, 2}});
    }
}

void HelpScreen::compose(Ui& ui) {
    const Metrics& metrics = ui.canvas().metrics();
    // On a phone the page scrolls, so its buttons come first.
    const bool scrolls = !metrics.showsAsides;
    const float height = scrolls && page_ == Page::Walking ? metrics.help.topicsHeight : metrics.help.height;
    Rect inside = popupFrame(ui.canvas(), title(), 880, height * metrics.enlargement);
    Rect row =
        scrolls ? inside.takeTop(ui.canvas().control(), 8) : inside.takeBottom(ui.canvas().control(), 8);
    const auto tab = [this](std::string id, std::string label, Page page) {
        return tabButton(std::move(id), std::move(label), page == page_, [this, page] { turnTo(page); });
    };
    std::vector buttons{tab("walking", "Walking", Page::Walking), tab("thread", "Thread", Page::Thread),
                        tab("minotaur", "Minotaur", Page::Minotaur),
                        tab("building", "Building", Page::Building)};
    scrolls ? buttons.push_back({"close", "Close", [this] { goBack(); }, Button::Kind::Primary})
            : closingButtons(ui, row, *this);
    buttonRow(ui, row, buttons, Align::Left);
    if (page_ == Page::Walking) return composeWalking(ui, inside);
    if (page_ == Page::Thread) return composeThread(ui, inside);
    page_ == Page::Minotaur ? composeMinotaur(ui, inside) : composeBuilding(ui, inside);
}

void HelpScreen::composeThread(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    rect = framed(canvas, rect,
                  "Where you start on a coil of rope, your thread is solid: each tile that it covers is a "
                  "wall. Undo takes it up again.",
                  "The solver must take its own thread up too, and so may try one tile many times.");
    constexpr std::array<std::array<std::string_view, 2>, 3> rules{{
        {"It blocks you", "You cannot cross it, or step back onto it."},
        {"It stops a slide", "Lay it where you will need something to run into."},
        {"It fences him in", "The Minotaur cannot cross it either."},
    }};
    for (int i = 0; i < std::ssize(rules); ++i)
        pictures_[i].draw(canvas, captioned(canvas, rect, i, rules[i][0], rules[i][1]));
}

void HelpScreen::composeMinotaur(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    rect = framed(canvas, rect,
                  "He takes two steps to each of yours, always towards you. A move that lets him reach "
                  "you does nothing and costs nothing, and you cannot wait. " +
                      sentencesOn(HelpTopic::Minotaur, ui),
                  "The rule is from Robert Abbott's Theseus and the Minotaur.");
    constexpr std::array<std::array<std::string_view, 2>, 3> rules{{
        {"Across first", "Each step takes him one tile towards your column, if it can."},
        {"Else up or down", "If he is in your column, or blocked, he steps towards your row."},
        {"Else he is stuck", "He never goes round. Walls and doors stop him, so lure him behind one."},
    }};
    for (int i = 0; i < std::ssize(rules); ++i)
        pictures_[i].draw(canvas, captioned(canvas, rect, i, rules[i][0], rules[i][1]));
}

void HelpScreen::composeBuilding(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    rect =
        framed(canvas, rect,
               "Here you do not walk. You build a few walls to make the solver take as long as you can, and "
               "a way out must remain. " +
                   sentencesOn(HelpTopic::Building, ui),
               "One star for slowing it, two for halfway to the best that can be done, three for the best.");
    const auto cell = [&](int index, std::string_view heading, std::string_view text) {
        return captioned(canvas, rect, index, heading, text);
    };
    const Rect order =
        cell(0, "It has an order",
             "At each tile it takes the first way that it has not visited. With none left, it steps back.");
    drawOrder(canvas, order.centre(), std::min({order.width, order.height, 170.0F}), Strategy{}.order);
    pictures_[0].draw(canvas, cell(1, fmt::format("No wall: {} steps", pictures_[0].solverSteps()),
                                   "Down comes first, and here that leads straight out."));
    pictures_[1].draw(canvas, cell(2, fmt::format("One wall: {} steps", pictures_[1].solverSteps()),
                                   "Each tile of a dead end costs it two steps: one in, and one back."));
}

}  // namespace clew
