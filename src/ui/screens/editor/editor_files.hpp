#pragma once

#include "game/editor/level_file.hpp"
#include "game/editor/workbench.hpp"
#include "game/library/level_source.hpp"
#include "game/storage/draft.hpp"
#include "ui/screens/opening/live_reload.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// Keeps a document's work safe: saving it, asking before anything is lost, and its recovery draft.
class EditorFiles {
public:
    EditorFiles(Context& context, Workbench& bench, const LevelSource& source, DraftSlot draft);
    EditorFiles(const EditorFiles&) = delete;
    EditorFiles& operator=(const EditorFiles&) = delete;

    /// `then` runs once the level is in a file.
    void save(const Callback& then = {});
    void saveAs(const Callback& then = {});
    /// Runs `proceed` once unsaved work is saved or given up.
    void guardUnsaved(const Callback& proceed);

    /// Writes the draft a moment after each change, and follows changes to the file.
    void tick();
    void keepDraft();

    const std::filesystem::path& path() const { return file_.path(); }
    /// Where to save by default, without an extension.
    std::filesystem::path suggestion() const;

private:
    void saveTo(const std::filesystem::path& target, LevelFile::Risk risk, const Callback& then);
    void write(const std::filesystem::path& target, const Callback& then);

    void watchFile();
    /// As one change that can be undone.
    void reload();

    Context& context_;
    Workbench& bench_;
    Document& document_;
    LevelFile file_;
    DraftSlot draft_;
    FileWatch watch_;
    /// The file's last version that was acted on.
    std::optional<FileStamp> noticed_;
    int looksInVain_ = 0;
    std::optional<std::uint64_t> drafted_;
    std::optional<Time> draftAt_;
};

}  // namespace clew
