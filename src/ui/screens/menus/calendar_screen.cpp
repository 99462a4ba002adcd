#include "ui/screens/menus/calendar_screen.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/words.hpp"
#include "generators/recipe.hpp"
#include "notation/link.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/stars.hpp"

namespace clew {
namespace {

using std::chrono::days;
using std::chrono::year_month_day;

constexpr Date firstDaily = std::chrono::year(2020) / 1 / 1;

Date firstOfMonth(Date date, int monthsOn = 0) {
    const year_month_day parts(date);
    return (parts.year() / parts.month() + std::chrono::months(monthsOn)) / 1;
}

void drawKind(Canvas& canvas, Point at, float size, Date date, bool isFaint) {
    const MazeStyle style = dailyRecipe(date).style;
    const auto colour = [&](Ink ink) { return mix(canvas[ink], canvas[Ink::Page], isFaint ? 0.75 : 0); };
    if (style == MazeStyle::Ice) return canvas.sprite("snowflake", at, size, colour(Ink::KeyB));
    if (style == MazeStyle::Building) return canvas.sprite("bricks", at, size, colour(Ink::Player));
    if (style == MazeStyle::Thread) return canvas.sprite("coil", at, size * 0.9F, colour(Ink::Player));
    canvas.sprite("minotaur", at, size, colour(Ink::Minotaur));
}

/// A thread runs under the days that count towards a streak.
void drawStreakThread(Canvas& canvas, Rect row) {
    canvas.rounded(row.middle(row.width, 4), 2, canvas[Ink::Player]);
}

}  // namespace

Button shareButton(Context& context, Date date) {
    const auto copy = [&context, date] {
        const Diary diary = context.saves.diary();
        if (!diary.contains(date)) return;
        std::string line = lineToShare(diary, date, context.host.now());
        if (const Page* page = context.machine.page)
            line += " " + writeLink(page->address(), {Link::Kind::Daily, isoDate(date)}).value_or("");
        context.copy(line, fmt::format("Copied: {}", line));
    };
    return {"share", "Copy result", copy};
}

CalendarScreen::CalendarScreen(Context& context)
    : Screen(context, Role::Menu),
      now_(context.host.now()),
      chosen_(now_.today()),
      diary_(context.saves.diary()) {
    focus().widget = isoDate(chosen_);
}

void CalendarScreen::returnTo(Context& context) {
    context.shell.closeActivities();
    if (dynamic_cast<CalendarScreen*>(&context.shell.top()) == nullptr) context.shell.open<CalendarScreen>();
}

void CalendarScreen::onShown() {
    const Date before = std::exchange(now_, context().host.now()).today();
    diary_ = context().saves.diary();
    if (chosen_ == before || chosen_ > lastDay()) chosen_ = now_.today();
    if (readIsoDate(focus().widget)) focus().moveTo(isoDate(chosen_));
    context().schedule.redraw();
}

void CalendarScreen::compose(Ui& ui) {
    // The chosen day follows the focus.
    chosen_ = readIsoDate(focus().widget).value_or(chosen_);
    const Metrics& metrics = ui.canvas().metrics();
    ui.canvas().needHeight(metrics.isLow ? 414 : 550);
    Rect page = menuFrame(ui, *this, title());
    const Rect side = metrics.stacks  ? page.takeBottom(132, 6)
                      : metrics.isLow ? page.takeRight(270, 10).takeTop(132)
                                      : page.takeRight(290, 26);
    composeMonth(ui, page);
    composeResult(ui, side);
    ui.offer(Command::PageUp, [this] { turnMonth(-1); });
    ui.offer(Command::PageDown, [this] { turnMonth(1); });
}

Date CalendarScreen::lastDay() const {
    return diary_.empty()
               ? now_.today()
               : std::max(now_.today(), std::min(diary_.rbegin()->first, now_.latestDate() + days(1)));
}

void CalendarScreen::turnMonth(int step) {
    const Date first = firstOfMonth(chosen_, step);
    if (first < firstDaily || first > lastDay()) return;
    chosen_ = first == firstOfMonth(now_.today()) ? now_.today() : first;
    if (readIsoDate(focus().widget)) focus().moveTo(isoDate(chosen_));
}

void CalendarScreen::composeMonth(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().calendar;
    const float gap = sizes.gap;
    chooser(ui,
            rect.takeTop(canvas.control(), sizes.monthGap).takeLeft(std::min(sizes.monthWidth, rect.width)),
            {"month", "Month"}, monthInWords(chosen_), [this](int step) { turnMonth(step); });
    constexpr std::array weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    constexpr int week = weekdays.size();
    const Rect heads = rect.takeTop(22, gap / 2);
    for (int day = 0; day < week; ++day)
        canvas.text(weekdays[day], heads.cell(day, week, 1, gap),
                    {13, Ink::Muted, Face::Regular, Align::Centre});

    const Date first = firstOfMonth(chosen_);
    const auto blanks = static_cast<int>(std::chrono::weekday(first).iso_encoding()) - 1;
    const auto length = static_cast<int>((firstOfMonth(chosen_, 1) - first).count());
    const int weeks = std::max((blanks + length + week - 1) / week, 5);
    for (int day = 0; day < length; ++day)
        composeDay(ui, rect.cell(blanks + day, week, weeks, gap), first + days(day));
}

void CalendarScreen::composeDay(Ui& ui, Rect cell, Date date) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().calendar;
    const bool isToCome = date > lastDay();
    if (!isToCome) {
        // A click only chooses the day, and Tab leaves the month without choosing another.
        const auto goTo = [this](std::string widget) {
            return [this, widget = std::move(widget)] { focus().moveTo(widget); };
        };
        std::vector<Offer> offers{{Command::Next, goTo("play")}, {Command::Previous, goTo("month")}};
        if (date > firstDaily) offers.push_back({Command::Left, goTo(isoDate(date - days(1)))});
        if (date < lastDay()) offers.push_back({Command::Right, goTo(isoDate(date + days(1)))});
        const Ui::State state = ui.add({.id = isoDate(date),
                                        .rect = cell,
                                        .activate = [this, date] { openDaily(context(), date); },
                                        .offers = std::move(offers),
                                        .onPointer = [](const Pointer&) { return false; },
                                        .onlyPresses = true,
                                        .isOn = date == chosen_});
        canvas.describe(fmt::format("{}, {}", isoDate(date), kindOfDaily(date)), cell);
        surface(canvas, cell, state, canvas[Ink::Raised]);
    }
    if (isToCome || date == chosen_)
        canvas.outline(cell, cornerRadius, isToCome ? 1 : 2, canvas[isToCome ? Ink::Raised : Ink::Player]);
    Rect inside = cell.inset(sizes.dayPaddingAcross, sizes.dayPaddingDown);
    const Rect top = inside.takeTop(sizes.dayHeading);
    canvas.text(std::to_string(static_cast<unsigned>(year_month_day(date).day())), top,
                {.size = sizes.dayText,
                 .ink = isToCome ? Ink::Muted : Ink::Text,
                 .face = isToCome ? Face::Regular : Face::Bold});
    if (date == now_.today()) canvas.rounded({top.x, top.bottom(), sizes.dayText, 3}, 1, canvas[Ink::Player]);
    drawKind(canvas, {top.right() - top.height / 2, top.centre().y}, top.height, date, isToCome);
    const auto tried = diary_.find(date);
    if (tried == diary_.end()) return;
    const Rect foot = inside.takeBottom(sizes.threadRow);
    stars(canvas, inside.centre(), sizes.star, tried->second.stars, tried->second.aided);
    if (tried->second.onTheDay)
        drawStreakThread(canvas, foot.middle(cell.width + sizes.threadOverhang, foot.height));
}

void CalendarScreen::composeResult(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().calendar;
    panel(canvas, rect);
    rect = rect.inset(sizes.resultPaddingAcross, sizes.resultPaddingDown);
    const auto tried = diary_.find(chosen_);
    std::vector buttons{Button{"play", tried == diary_.end() ? "Play" : "Play again",
                               [this] { openDaily(context(), chosen_); }, Button::Kind::Primary}};
    if (tried != diary_.end()) buttons.push_back(shareButton(context(), chosen_));
    const std::string streak = plural(streakOf(diary_, now_), "{} day", "{} days");
    if (canvas.metrics().packsButtons) {
        buttonGrid(ui, rect.takeBottom(canvas.control(), 2), buttons, 2);
        Rect heading = rect.takeTop(24);
        heading.takeRight(canvas.text(fmt::format("Streak: {}", streak), heading,
                                      {13, Ink::Player, Face::Bold, Align::Right}),
                          8);
        canvas.text(kindOfDaily(chosen_), heading, {.size = 16, .face = Face::Bold});
    } else {
        drawKind(canvas, rect.takeTop(64, 8).centre(), 60, chosen_, false);
        canvas.text(dateInWords(chosen_), rect.takeTop(30), {21, Ink::Text, Face::Bold, Align::Centre});
        canvas.text(kindOfDaily(chosen_), rect.takeTop(24, 14),
                    {15, Ink::Muted, Face::Regular, Align::Centre});
        buttonColumn(ui, rect, buttons, 44);
        Rect foot = rect.takeBottom(72);
        counter(canvas, foot.takeTop(52), "Streak", streak, Ink::Player);
        drawStreakThread(canvas, foot.takeLeft(22, 8));
        canvas.text("Begun on its day, and finished", foot, {.size = 13, .ink = Ink::Muted});
    }
    if (tried == diary_.end()) return;

    const auto line = [&](const std::string& label, int earned, bool isAided) {
        Rect row = rect.takeTop(sizes.resultRow);
        stars(canvas, row.takeRight(64).centre(), 20, earned, isAided);
        canvas.text(label, row, {.size = 15});
    };
    const auto& [earned, score, aided, begun] = tried->second.first;
    line(score == 0 ? "First try: no way out" : fmt::format("First try: {}", grouped(score)), earned, aided);
    line("Best", tried->second.stars, tried->second.aided);
}

}  // namespace clew
