#pragma once

#include "game/library/organiser.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

// Each closes itself before its answer is used.

class NamePrompt : public Screen {
public:
    NamePrompt(Context& context, std::string heading, std::string name,
               std::function<void(const std::string&)> use);

    std::string title() const override { return heading_; }
    void compose(Ui& ui) override;

private:
    std::string heading_;
    std::string name_;
    std::function<void(const std::string&)> use_;
};

class FolderPrompt : public Screen {
public:
    FolderPrompt(Context& context, std::vector<Organiser::Entry> folders,
                 std::function<void(const std::filesystem::path&)> use)
        : Screen(context, Role::Popup), folders_(std::move(folders)), use_(std::move(use)) {}

    std::string title() const override { return "Move it to"; }
    void compose(Ui& ui) override;

private:
    std::vector<Organiser::Entry> folders_;
    ListState list_;
    std::function<void(const std::filesystem::path&)> use_;
};

/// What has been deleted, to restore or to erase for good.
class BinScreen : public Screen {
public:
    /// `restore` gets the item that is chosen.
    BinScreen(Context& context, std::vector<Organiser::Entry> items,
              std::function<void(const std::filesystem::path&)> restore)
        : Screen(context, Role::Popup), items_(std::move(items)), restore_(std::move(restore)) {
        focus().widget = "binned";
    }

    std::string title() const override { return "Bin"; }
    void compose(Ui& ui) override;

private:
    void askToErase();

    std::vector<Organiser::Entry> items_;
    ListState list_;
    std::function<void(const std::filesystem::path&)> restore_;
};

void drawEntryRow(Canvas& canvas, Rect row, const Organiser::Entry& entry);

}  // namespace clew
