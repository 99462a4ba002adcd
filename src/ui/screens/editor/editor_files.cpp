#include "ui/screens/editor/editor_files.hpp"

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

EditorFiles::EditorFiles(Shell& shell, Document& document, const LevelSource& source, DraftSlot draft)
    : shell_(shell),
      document_(document),
      file_(shell.host().installation.levels, source.file, source.stamp),
      draft_(std::move(draft)) {}

void EditorFiles::save(const Callback& then) {
    if (path().empty()) return saveAs(then);
    const LevelFile::Risk risk = file_.riskOf(path());
    if (isNeverOverwritten(risk)) return saveAs(then);
    saveTo(path(), risk, then);
}

void EditorFiles::saveAs(const Callback& then) {
    const fs::path suggested = suggestion();
    shell_.open<BrowserScreen>(BrowserScreen::Spec{
        .title = "Save the level as",
        .folder = suggested.parent_path(),
        .fileName = suggested.filename().string() + ".maze",
        .choose = [this, then](const fs::path& target) { saveTo(target, file_.riskOf(target), then); }});
}

fs::path EditorFiles::suggestion() const {
    if (!path().empty() && !isInside(path(), shell_.host().installation.levels))
        return resolved(path()).replace_extension();
    return (shell_.myLevels().empty() ? "." : shell_.myLevels()) /
           fileNameFor(document_.level().header.title);
}

void EditorFiles::saveTo(const fs::path& target, LevelFile::Risk risk, const Callback& then) {
    using Risk = LevelFile::Risk;
    if (risk == Risk::None) return write(target, then);
    if (!isNeverOverwritten(risk)) {
        return askToOverwrite(shell_, target,
                              risk == Risk::AnotherFile
                                  ? "already exists."
                                  : "was changed by something else since it was opened here.",
                              [this, target, then] { write(target, then); });
    }
    shell_.open<Dialog>(Dialog::Spec{
        .title = "Choose another name",
        .body = risk == Risk::Bundled
                    ? "The bundled levels are never changed. Save yours in another folder."
                    : target.string() + " is not in Clew's notation, so it is never overwritten.",
        .choices = {{"Save as…", [this, then] { saveAs(then); }}}});
}

void EditorFiles::write(const fs::path& target, const Callback& then) {
    document_.commit();
    if (const auto saved = file_.save(document_.level(), target); !saved) {
        return showProblem(shell_, "The level was not saved",
                           target.string() + ": " + saved.error() + ". Your work is still here.");
    }
    document_.markSaved();
    draft_.discard();
    if (then) then();
    shell_.toast("Saved " + target.string());
}

void EditorFiles::guardUnsaved(const Callback& proceed) {
    if (!document_.isModified()) return proceed();
    const auto discard = [this, proceed] {
        document_.commit();
        document_.markSaved();
        draft_.discard();
        proceed();
    };
    shell_.open<Dialog>(
        Dialog::Spec{.title = "Save your changes?",
                     .body = "This level has changes that are not in a file.",
                     .choices = {{"Save", [this, proceed] { save(proceed); }}, {"Discard", discard}}});
}

void EditorFiles::tick() {
    if (drafted_ == document_.revision()) return;
    if (!draftAt_) draftAt_ = shell_.now() + draftDelay;
    if (shell_.now() >= *draftAt_) return keepDraft();
    shell_.wakeAt(*draftAt_);
}

void EditorFiles::keepDraft() {
    draftAt_.reset();
    if (std::exchange(drafted_, document_.revision()) == document_.revision()) return;
    if (!document_.isModified()) return draft_.discard();
    draft_.keep(document_.level(), path().empty() ? path() : resolved(path()));
}

}  // namespace clew
