#pragma once

#include "game/editor/document.hpp"
#include "game/editor/level_file.hpp"
#include "game/level_source.hpp"
#include "game/storage/draft.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// Keeps a document's work safe: saving it, asking before anything is lost, and its recovery draft.
class EditorFiles {
public:
    EditorFiles(Context& context, Document& document, const LevelSource& source, DraftSlot draft);
    EditorFiles(const EditorFiles&) = delete;
    EditorFiles& operator=(const EditorFiles&) = delete;

    /// `then` runs once the level is in a file.
    void save(const Callback& then = {});
    void saveAs(const Callback& then = {});
    /// Runs `proceed` once unsaved work is saved or given up.
    void guardUnsaved(const Callback& proceed);

    /// Writes the draft a moment after each change.
    void tick();
    void keepDraft();

    const std::filesystem::path& path() const { return file_.path(); }
    /// Where to save by default, without an extension.
    std::filesystem::path suggestion() const;

private:
    void saveTo(const std::filesystem::path& target, LevelFile::Risk risk, const Callback& then);
    void write(const std::filesystem::path& target, const Callback& then);

    Context& context_;
    Document& document_;
    LevelFile file_;
    DraftSlot draft_;
    std::optional<std::uint64_t> drafted_;
    std::optional<Time> draftAt_;
};

}  // namespace clew
