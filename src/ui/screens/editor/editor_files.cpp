#include "ui/screens/editor/editor_files.hpp"

#include <fmt/format.h>

#include "game/puzzle.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr Duration draftDelay{400};

bool isNeverOverwritten(LevelFile::Risk risk) {
    return risk == LevelFile::Risk::Bundled || risk == LevelFile::Risk::OtherDialect;
}

}  // namespace

EditorFiles::EditorFiles(Context& context, Document& document, const LevelSource& source, DraftSlot draft)
    : context_(context),
      document_(document),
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
    context_.shell.open<BrowserScreen>(BrowserScreen::Spec{
        .title = "Save the level as",
        .folder = suggested.parent_path(),
        .fileName = suggested.filename().string() + ".maze",
        .choose = [this, then](const fs::path& target) { saveTo(target, file_.riskOf(target), then); }});
}

fs::path EditorFiles::suggestion() const {
    if (!path().empty() && !isInside(path(), context_.host.installation.levels))
        return resolved(path()).replace_extension();
    return (context_.myLevels().empty() ? "." : context_.myLevels()) /
           fileNameFor(document_.level().header.title);
}

void EditorFiles::saveTo(const fs::path& target, LevelFile::Risk risk, const Callback& then) {
    using Risk = LevelFile::Risk;
    if (risk == Risk::None) return write(target, then);
    if (!isNeverOverwritten(risk)) {
        const char* why = risk == Risk::AnotherFile ? "{} already exists."
                          : risk == Risk::ChangedOnDisk
                              ? "{} was changed by something else since it was opened here."
                              : "{} was read with --start, --exit or --wall. Saving puts what they changed "
                                "in place of what the file says.";
        return askToOverwrite(context_, target, why, [this, target, then] { write(target, then); });
    }
    context_.shell.open<Dialog>(Dialog::Spec{
        .title = "Choose another name",
        .body =
            risk == Risk::Bundled
                ? "The bundled levels are never changed. Save yours in another folder."
                : fmt::format("{} is not in Clew's notation, so it is never overwritten.", target.string()),
        .choices = {{"save-as", "Save as…", [this, then] { saveAs(then); }}}});
}

void EditorFiles::write(const fs::path& target, const Callback& then) {
    document_.commit();
    if (const auto saved = file_.save(document_.level(), target); !saved) {
        return showProblem(context_, "The level was not saved",
                           fmt::format("{}: {}. Your work is still here.", target.string(), saved.error()));
    }
    // Its author has seen the answer all along.
    context_.saves.change(levelId(document_.level()), {.showsAnswer = true});
    document_.markSaved();
    draft_.discard();
    if (then) then();
    context_.toast(fmt::format("Saved {}", target.string()));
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

void EditorFiles::tick() {
    if (drafted_ == document_.revision()) return;
    if (!draftAt_) draftAt_ = context_.schedule.now() + draftDelay;
    if (context_.schedule.now() >= *draftAt_) return keepDraft();
    context_.schedule.wakeAt(*draftAt_);
}

void EditorFiles::keepDraft() {
    draftAt_.reset();
    if (std::exchange(drafted_, document_.revision()) == document_.revision()) return;
    if (!document_.isModified()) return draft_.discard();
    draft_.keep(document_.level(), path().empty() ? path() : resolved(path()));
}

}  // namespace clew
