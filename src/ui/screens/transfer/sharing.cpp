#include "ui/screens/transfer/sharing.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/editor/level_file.hpp"
#include "maze/action.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/opening/file_picker.hpp"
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

void share(Context& context, const Level& level, Link link) {
    const Page* page = context.machine.page;
    link.text = writeLevel(level);
    const auto text = page != nullptr ? writeLink(page->address(), link) : link.text;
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

}  // namespace clew
