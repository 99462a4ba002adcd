#include "ui/screens/opening/links.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/arrange/arrange_screen.hpp"
#include "ui/screens/homework/homework_screen.hpp"
#include "ui/screens/menus/calendar_screen.hpp"
#include "ui/screens/menus/help_screen.hpp"
#include "ui/screens/menus/new_maze_screen.hpp"
#include "ui/screens/menus/settings_screen.hpp"
#include "ui/screens/menus/workshop_screen.hpp"
#include "ui/screens/opening/history.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/screens/packs/pack_screen.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

void refuseLink(Context& context, std::string why) {
    showProblem(context, "This link cannot be opened", asSentence(std::move(why)));
}

/// Without its number, so that a link outlives a change of order.
std::string nameInLinks(const std::filesystem::path& level) {
    const std::string stem = level.stem().string();
    return stem.substr(stem.find('-') + 1);
}

void openCarriedLevel(Context& context, Link link) {
    const auto isMadeOf = [&](std::string_view letters) {
        return link.run.find_first_not_of(letters) == std::string::npos;
    };
    if (!isMadeOf(actionLetters) && !isMadeOf("0123456789, "))
        return refuseLink(context, fmt::format("{} is no run", inQuotes(link.run)));
    // After a reload, an endless maze still leads on to the next.
    if (const auto last = context.saves.recentWithText();
        link.kind == Link::Kind::Level && link.run.empty() && last && last->recipe && last->text == link.text)
        return openRecent(context, *last);
    openLevel(context,
              {.text = std::move(link.text),
               .name = "From a link",
               .runToWatch = link.run,
               .searches = link.searches},
              link.kind == Link::Kind::Lab ? Purpose::Watch : Purpose::Play);
}

void openDay(Context& context, std::string_view date) {
    const Moment now = context.host.now();
    const Date today = now.today();
    const auto day = date.empty() ? today : readIsoDate(date);
    if (!day) return refuseLink(context, fmt::format("{} is no date like 2027-01-02", inQuotes(date)));
    // A friend further east is ahead.
    if (*day > std::max(today + std::chrono::days(1), now.latestDate()))
        return refuseLink(context, "that day is yet to come");
    openDaily(context, *day);
}

void openBundledLevel(Context& context, const std::string& name) {
    for (const Chapter& chapter : context.campaign()->chapters) {
        if (const auto level = std::ranges::find(chapter.levels, name, nameInLinks);
            level != chapter.levels.end())
            return openLevel(context, {.file = *level, .pack = context.campaign()}, Purpose::Play);
    }
    refuseLink(context, fmt::format("there is no level called {}", inQuotes(name)));
}

void openOwnLevel(Context& context, const std::string& name) {
    if (name.empty()) return openBlankEditor(context);
    const std::filesystem::path file = context.myLevels() / name;
    if (!isInside(file, context.myLevels()) || !FileStamp::of(file))
        return refuseLink(context, fmt::format("{} is not in My levels here", inQuotes(name)));
    openLevel(context, {.file = file}, Purpose::Edit);
}

}  // namespace

void openLink(Context& context, std::string_view address) {
    auto link = readLink(address);
    if (!link) return refuseLink(context, link.error());
    Shell& shell = context.shell;
    using Kind = Link::Kind;
    switch (link->kind) {
        case Kind::Lab:
            if (link->text.empty()) return void(shell.open<PackScreen>(context.campaign(), Purpose::Watch));
            [[fallthrough]];
        case Kind::Level: return openCarriedLevel(context, std::move(*link));
        case Kind::Daily: return openDay(context, link->text);
        case Kind::Play: return openBundledLevel(context, link->text);
        case Kind::Editor: return openOwnLevel(context, link->text);
        case Kind::MyLevels: return openFolder(context, context.myLevels(), "My levels");
        case Kind::Levels: return void(shell.open<PackScreen>(context.campaign(), Purpose::Play));
        case Kind::Calendar: return void(shell.open<CalendarScreen>());
        case Kind::NewMaze: return void(shell.open<NewMazeScreen>(Purpose::Play));
        case Kind::Workshop: return void(shell.open<WorkshopScreen>());
        case Kind::Arrange: return void(shell.open<ArrangeScreen>());
        case Kind::Homework: return void(shell.open<HomeworkScreen>(link->text));
        case Kind::Help: return void(shell.open<HelpScreen>());
        case Kind::Settings: return void(shell.open<SettingsScreen>());
    }
}

std::string addressWith(const Context& context, const Level& level, Link link) {
    if (context.machine.page == nullptr || level.grid.tiles().size() > longestLink) return {};
    link.text = writeLevel(level);
    return writeLink("", link).value_or("");
}

std::string addressOf(Context& context, const LevelSource& source, const Level& level) {
    if (source.day) return writeLink("", {Link::Kind::Daily, isoDate(*source.day)}).value();
    if (source.pack && source.pack->folder == context.campaign()->folder)
        return writeLink("", {Link::Kind::Play, nameInLinks(source.file)}).value();
    // Its own text would leave the rest of its pack behind.
    const std::string address =
        source.pack ? "" : addressWith(context, level, {.kind = Link::Kind::Level, .run = source.runToWatch});
    return address.empty() && source.runToWatch.empty() ? History::lastLevel : address;
}

}  // namespace clew
