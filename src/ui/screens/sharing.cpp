#include "ui/screens/sharing.hpp"

#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "formats/writer.hpp"
#include "game/words.hpp"
#include "maze/action.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/screens/navigation.hpp"
#include "ui/shell/context.hpp"

namespace clew {

void share(Context& context, const Level& level, Link::Kind kind, const std::string& run) {
    const Page* page = context.machine.page;
    const auto text =
        page != nullptr ? writeLink(page->address(), {kind, writeLevel(level), run}) : writeLevel(level);
    if (!text)
        return context.toast("This level is too large for a link. Export it from the editor as a file.",
                             Toasts::Kind::Problem);
    if (const auto copied = setClipboardText(*text); !copied)
        return context.toast(fmt::format("Nothing was copied: {}.", copied.error()), Toasts::Kind::Problem);
    context.toast(page != nullptr ? "Copied a link to this level."
                                  : "Copied the level as text. Pasting it into Clew opens it.");
}

void openLink(Context& context, std::string_view address) {
    const auto refuse = [&context](std::string why) {
        showProblem(context, "This link cannot be opened", asSentence(std::move(why)));
    };
    auto link = readLink(address);
    if (!link) return refuse(link.error());
    const auto isMadeOf = [&](std::string_view letters) {
        return link->run.find_first_not_of(letters) == std::string::npos;
    };
    if (!isMadeOf(actionLetters) && !isMadeOf("0123456789, "))
        return refuse(fmt::format("{} is no run", inQuotes(link->run)));
    if (link->kind != Link::Kind::Daily)
        return openLevel(context,
                         {.text = std::move(link->text), .name = "From a link", .runToWatch = link->run},
                         link->kind == Link::Kind::Lab ? Purpose::Watch : Purpose::Play);

    const Date today = context.host.today();
    const auto day = link->text.empty() ? today : readIsoDate(link->text);
    if (!day) return refuse(fmt::format("{} is no date like 2027-01-02", inQuotes(link->text)));
    // A friend further east is a day ahead.
    if (*day > today + std::chrono::days(1)) return refuse("that day is yet to come");
    openDaily(context, *day);
}

}  // namespace clew
