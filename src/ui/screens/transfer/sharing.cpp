#include "ui/screens/transfer/sharing.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "game/editor/level_file.hpp"
#include "maze/action.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

void offerPack(Context& context, const std::string& name, const std::string& text) {
    const auto save = [&context, name, text] {
        FilePicker::exportFile(context, "Save the pack as", homeFolder() / (fileNameFor(name) + ".pack"),
                               text);
    };
    const auto copy = [&context, text] { context.copy(text, "Copied the pack as text."); };
    context.shell.open<Dialog>(Dialog::Spec{
        .title = fmt::format("Share {}", name),
        .body =
            "All of its levels go into one text. Others drop the file on Clew, or paste the text into it.",
        .choices = {{"save", "Save as a file", save}, {"copy", "Copy", copy}}});
}

}  // namespace

void share(Context& context, const LevelSource& source, const Level& level) {
    if (!source.day) return share(context, level);
    const Page* page = context.machine.page;
    context.copy(writeLink(page != nullptr ? page->address() : "", {Link::Kind::Daily, isoDate(*source.day)})
                     .value_or(""),
                 page != nullptr ? "Copied a link to this day's puzzle."
                                 : "Copied this day's puzzle as text. Pasting it into Clew opens it.");
}

void share(Context& context, const Level& level, Link::Kind kind, const std::string& run) {
    const Page* page = context.machine.page;
    const auto text =
        page != nullptr ? writeLink(page->address(), {kind, writeLevel(level), run}) : writeLevel(level);
    if (!text)
        return context.toast("This level is too large for a link. Export it from the editor as a file.",
                             Toasts::Kind::Problem);
    context.copy(*text, page != nullptr ? "Copied a link to this level."
                                        : "Copied the level as text. Pasting it into Clew opens it.");
}

void sharePack(Context& context, const std::filesystem::path& folder, std::string name) {
    context.waiting.on("Looking for levels…", Pack::opening(folder, std::move(name)),
                       [&context](const std::shared_ptr<const Pack>& pack) {
                           context.waiting.on(
                               "Packing the levels…", Pack::writing(pack),
                               [&context, pack](const tl::expected<std::string, std::string>& text) {
                                   text ? offerPack(context, pack->name, *text)
                                        : showProblem(context, "The pack cannot be shared", text.error());
                               });
                       });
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

    const Moment now = context.host.now();
    const Date today = now.today();
    const auto day = link->text.empty() ? today : readIsoDate(link->text);
    if (!day) return refuse(fmt::format("{} is no date like 2027-01-02", inQuotes(link->text)));
    // A friend further east is ahead.
    if (*day > std::max(today + std::chrono::days(1), now.latestDate()))
        return refuse("that day is yet to come");
    openDaily(context, *day);
}

}  // namespace clew
