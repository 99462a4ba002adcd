#include "ui/screens/editor/editor_files.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "game/session/puzzle.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr Duration draftDelay{400};

bool isNeverOverwritten(LevelFile::Risk risk) {
    return risk == LevelFile::Risk::Bundled || risk == LevelFile::Risk::OtherDialect;
}

}  // namespace

EditorFiles::EditorFiles(Context& context, Workbench& bench, const LevelSource& source, DraftSlot draft)
    : context_(context),
      bench_(bench),
      document_(bench.document()),
      file_(context.host.installation.levels, source),
      draft_(std::move(draft)) {}

void EditorFiles::save(const Callback& then) {
    if (path().empty()) return saveAs(then);
    const LevelFile::Risk risk = file_.riskOf(path());
    if (isNeverOverwritten(risk)) return saveAs(then);
    saveTo(path(), risk, then);
}

void EditorFiles::saveAs(const Callback& then) {
    const fs::path suggested = suggestion();
    context_.shell.open<FilePicker>(FilePicker::Spec{
        .title = "Save the level as",
        .folder = suggested.parent_path(),
        .fileName = suggested.filename().string() + ".maze",
        .choose = [this, then](const fs::path& target) { saveTo(target, file_.riskOf(target), then); }});
}

fs::path EditorFiles::suggestion() const {
    if (!path().empty() && !file_.source().options.maze &&
        !isInside(path(), context_.host.installation.levels))
        return resolved(path()).replace_extension();
    return (context_.myLevels().empty() ? "." : context_.myLevels()) /
           fileNameFor(document_.level().header.title);
}

void EditorFiles::saveTo(const fs::path& target, LevelFile::Risk risk, const Callback& then) {
    using Risk = LevelFile::Risk;
    if (risk == Risk::None) return write(target, then);
    if (!isNeverOverwritten(risk)) {
        const auto overwrite = [this, target, then] { write(target, then); };
        if (risk == Risk::ChangedOnDisk) {
            return askToOverwrite(
                context_, target,
                "{} was changed by something else since it was opened here. Reload takes that "
                "version, and Undo then brings yours back.",
                overwrite, Dialog::Choice{"reload", "Reload", [this] { reload(); }});
        }
        const char* why = risk == Risk::AnotherFile ? "{} already exists."
                                                    : "{} was opened with another start, exit or wall than "
                                                      "it has. Saving puts those in place of its own.";
        return askToOverwrite(context_, target, why, overwrite);
    }
    context_.shell.open<Dialog>(Dialog::Spec{
        .title = "Choose another name",
        .body = risk == Risk::Bundled
                    ? "The bundled levels are never changed. Save yours in another folder."
                    : fmt::format("{} is not one level in Clew's notation, so it is never overwritten.",
                                  nameOfFile(target)),
        .choices = {{"save-as", "Save as…", [this, then] { saveAs(then); }}}});
}

void EditorFiles::write(const fs::path& target, const Callback& then) {
    document_.commit();
    if (const auto saved = file_.save(document_.level(), target); !saved) {
        return showProblem(
            context_, "The level was not saved",
            fmt::format("{}: {}. Your work is still here.", nameOfFile(target), saved.error()));
    }
    // An author knows the answer.
    if (document_.isModified()) noteAnswerShown(context_, levelId(document_.level()));
    document_.markSaved();
    draft_.discard();
    context_.noteProgress();
    if (then) then();
    context_.toast(fmt::format("Saved {}", nameOfFile(target)));
}

void EditorFiles::guardUnsaved(const Callback& proceed) {
    if (!document_.isModified()) return proceed();
    const auto discard = [this, proceed] {
        document_.commit();
        document_.markSaved();
        draft_.discard();
        proceed();
    };
    context_.shell.open<Dialog>(Dialog::Spec{
        .title = "Save your changes?",
        .body = "This level has changes that are not in a file.",
        .choices = {{"save", "Save", [this, proceed] { save(proceed); }}, {"discard", "Discard", discard}}});
}

void EditorFiles::watchFile() {
    if (!file_.source().stamp || bench_.isInStroke() || !watch_.isDue(context_.schedule)) return;
    const auto stamp = FileStamp::of(path());
    looksInVain_ = stamp ? 0 : looksInVain_ + 1;
    // A file that is being replaced is missing for a moment.
    if (looksInVain_ == 3) {
        document_.markUnsaved();
        drafted_.reset();
        context_.toast("The file is gone from the disk. Save writes it again.", Toasts::Kind::Problem);
    }
    if (!stamp || stamp == file_.source().stamp || std::exchange(noticed_, stamp) == stamp) return;
    if (!document_.isModified()) return reload();
    context_.toast("The file has changed on disk. Save lets you reload it or overwrite it.",
                   Toasts::Kind::Problem);
}

void EditorFiles::reload() {
    context_.waiting.on(
        "Reading the level…", readingFor(Purpose::Edit, file_.source()),
        [this](const std::pair<LevelSource, Reading>& read) {
            const auto& [source, reading] = read;
            if (reading.level() == nullptr || reading.pack) {
                const auto error =
                    std::ranges::find(reading.diagnostics, Severity::Error, &Diagnostic::severity);
                const std::string why =
                    error != reading.diagnostics.end() ? error->message : "it is a pack now";
                return context_.toast(fmt::format("The file has changed and was not reloaded: {}.", why),
                                      Toasts::Kind::Problem);
            }
            bench_.replace(*reading.level());
            document_.markSaved();
            file_.noteReread(source.stamp);
            context_.toast("Reloaded from the file.");
        });
}

void EditorFiles::tick() {
    watchFile();
    if (drafted_ == document_.revision()) return;
    if (!draftAt_) draftAt_ = context_.schedule.now() + draftDelay;
    if (context_.schedule.now() >= *draftAt_) return keepDraft();
    context_.schedule.wakeAt(*draftAt_);
}

void EditorFiles::keepDraft() {
    draftAt_.reset();
    if (std::exchange(drafted_, document_.revision()) == document_.revision()) return;
    if (!document_.isModified()) return draft_.discard();
    draft_.keep(document_.level(), path().empty() ? path() : resolved(path()), file_.source().stamp);
}

}  // namespace clew
