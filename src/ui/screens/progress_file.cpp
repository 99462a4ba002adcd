#include "ui/screens/progress_file.hpp"

#include <fmt/format.h>

#include "game/storage/bundle.hpp"
#include "game/words.hpp"
#include "platform/files.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/shell/context.hpp"

namespace clew {
namespace {

constexpr const char* progressFileName = "clew.progress";

}  // namespace

bool isProgressFile(const std::filesystem::path& name) {
    return name.extension() == std::filesystem::path(progressFileName).extension();
}

void exportProgress(Context& context) {
    const auto bundle = writeBundle(context.saves, context.myLevels());
    if (!bundle) return showProblem(context, "Your progress was not exported", bundle.error());
    BrowserScreen::exportFile(context, "Export your progress", std::filesystem::path(".") / progressFileName,
                              *bundle);
}

void askForProgress(Context& context) {
    if (Page* page = context.machine.page) return page->pickFile();
    const auto choose = [&context](const std::filesystem::path& file) {
        importProgress(context, {.file = file});
    };
    context.shell.open<BrowserScreen>(
        BrowserScreen::Spec{.title = "Import progress", .folder = ".", .choose = choose});
}

void importProgress(Context& context, const LevelSource& file) {
    const auto refuse = [&context](const std::string& why) {
        showProblem(context, "The progress was not imported", asSentence(why));
    };
    const auto text = file.file.empty() ? file.text : readFile(file.file);
    if (!text) return refuse(text.error().message);
    if (context.machine.page != nullptr && text->size() > Page::largestFile)
        return refuse(fmt::format("in a browser, a file is limited to {} MB", Page::largestFile >> 20U));
    const auto counts = mergeBundle(*text, context.saves, context.myLevels());
    if (!counts) return refuse(counts.error());
    context.shell.top().onShown();
    context.toast(fmt::format("Imported {} and {}.", plural(counts->records, "{} record", "{} records"),
                              plural(counts->levels, "{} new level", "{} new levels")));
}

}  // namespace clew
