#pragma once

#include "ui/screens/editor/draft_offer.hpp"
#include "ui/screens/editor/editor_files.hpp"
#include "ui/screens/editor/editor_map.hpp"

namespace clew {

class EditorScreen : public Screen {
public:
    /// Without a level, it starts on a blank one.
    EditorScreen(Context& context, const LevelSource& source, std::optional<Level> level);

    /// Opens work that a crash left behind.
    static void restore(Context& context, const DraftSlot::Abandoned& draft);

    /// Edits another level, once unsaved work is saved or given up.
    void replace(const LevelSource& source, std::optional<Level> level);

    void saveAs() { work_->files.saveAs(); }

    std::string title() const override;
    void compose(Ui& ui) override;
    std::optional<std::string_view> address() const override { return address_; }
    void goBack() override;
    void leave() override;
    bool onDrop(const LevelSource& file) override;
    void tick() override;
    bool needsWidth() const override { return true; }
    void save() override;
    bool asksBeforeClosing(const Callback& proceed) override;

    const Workbench& bench() const { return work_->bench; }

private:
    /// All that belongs to one level.
    struct Work {
        Work(Context& context, const LevelSource& source, Level level, DraftSlot draft);

        Workbench bench;
        EditorMap map;
        EditorFiles files;
        /// Of the level as it was opened, until a route has been shown.
        std::string unansweredId;
    };

    void load(const LevelSource& source, std::optional<Level> level, DraftSlot draft);
    /// One of the toolbar's, which also offers its command.
    Button toolbarButton(Ui& ui, Command command);
    Callback actionOf(Command command);
    void composeToolbar(Ui& ui, Rect row);
    /// In editor_on_phone.cpp.
    void composeOnPhone(Ui& ui);
    void composePhoneToolbar(Ui& ui, Rect& page);
    void composeBar(Ui& ui, Rect row) const;
    void copy(bool cuts);

    void askWhatIsNew();
    void paste();
    /// Asks whether a pasted level comes with its header.
    void pasteLevel(const Level& level);
    /// Says in a toast why a level cannot be played.
    std::optional<Board> playable(const Level& level);
    void playTest(bool startsAtCursor);
    void openLab();
    void suggest();

    std::unique_ptr<Work> work_;
    /// The level before this one, until the event that replaced it is over.
    std::unique_ptr<Work> replaced_;
    DraftOffer draftOffer_;
    std::string address_ = "#editor";
    /// A phone shows one of these at a time.
    enum class Tab { Draw, Palette, Details } tab_ = Tab::Draw;
    /// What was chosen when the palette was last shown.
    std::pair<Tool, Tile> chosen_{};
};

}  // namespace clew
