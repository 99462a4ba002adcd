#include "ui/screens/transfer/progress_file.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "game/library/folder.hpp"
#include "game/storage/bundle.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

Task<tl::expected<MergedBundle, std::string>> importing(LevelSource source, SavesSnapshot saves,
                                                        std::filesystem::path myLevels) {
    if (!source.file.empty()) {
        auto bytes = co_await readingFile(source.file);
        if (!bytes) co_return tl::unexpected(sentenceAbout(source.file, bytes.error()));
        source.text = std::move(*bytes);
    }
    co_return co_await mergingBundle(std::move(source.text), std::move(saves), std::move(myLevels));
}

std::string newsOf(const MergedBundle& merged) {
    std::vector<std::string> counts;
    if (merged.records > 0) counts.push_back(plural(merged.records, "{} record", "{} records"));
    if (merged.days > 0) counts.push_back(plural(merged.days, "{} daily result", "{} daily results"));
    if (merged.files > 0)
        counts.push_back(plural(merged.files, "{} file of My levels", "{} files of My levels"));
    return counts.empty() ? "All of that was here already."
                          : fmt::format("Imported {}.", fmt::join(counts, ", "));
}

}  // namespace

bool isProgressFile(const LevelSource& file) {
    // A pipe could not be read a second time.
    return isBundle(FileStamp::of(file.file) ? beginningOf(file.file) : std::string_view(file.text));
}

void exportProgress(Context& context) {
    context.shell.top().save();
    context.waiting.on(
        "Gathering your progress…", writingBundle(context.saves.snapshot(), context.myLevels()),
        [&context](const WrittenBundle& bundle) {
            const auto proceed = [&context, text = bundle.text] {
                FilePicker::exportFile(context, "Export your progress", "./clew.progress", text);
            };
            if (bundle.leftOut.empty()) return proceed();
            context.shell.open<Dialog>(
                Dialog::Spec{.title = "Some of your progress cannot be read",
                             .body = fmt::format("{}", fmt::join(bundle.leftOut, "\n")),
                             .choices = {{"rest", "Export the rest", proceed}}});
        });
}

void askForProgress(Context& context) {
    if (Page* page = context.machine.page) return page->pickFile();
    const auto choose = [&context](const std::filesystem::path& file) {
        importProgress(context, {.file = file});
    };
    context.shell.open<FilePicker>(
        FilePicker::Spec{.title = "Import progress", .folder = ".", .choose = choose});
}

void importProgress(Context& context, const LevelSource& file) {
    const auto refuse = [&context](std::string why) {
        showProblem(context, "The progress was not imported", std::move(why));
    };
    if (context.machine.page != nullptr && file.text.size() > Page::largestFile)
        return refuse(
            fmt::format("In a browser, a progress file is limited to {} MB.", Page::largestFile >> 20U));
    context.shell.top().save();
    context.saves.writes().drain();
    context.waiting.on(
        "Importing…", importing(file, context.saves.snapshot(), context.myLevels()),
        [&context, refuse](const tl::expected<MergedBundle, std::string>& merged) {
            context.shell.top().onFocusGained();
            if (!merged) return refuse(merged.error());
            if (merged->recipe) context.saves.keep(*merged->recipe);
            if (merged->recent) context.saves.keep(*merged->recent);
            if (merged->runsLeftOut > 0)
                context.toast(plural(merged->runsLeftOut,
                                     "{} unfinished run stays only in the file: its level has two here.",
                                     "{} unfinished runs stay only in the file: their levels have two here."),
                              Toasts::Kind::Problem);
            context.toast(newsOf(*merged));
        });
}

}  // namespace clew
