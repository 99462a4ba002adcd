#pragma once

#include "ui/screens/opening/navigation.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// Browses folders for a file to open or a place to save. It closes itself before `choose` runs.
class FilePicker : public Screen {
public:
    struct Spec {
        std::string title;
        std::filesystem::path folder;
        /// For saving: the name to suggest. Its extension is added to any name that lacks it.
        std::filesystem::path fileName;
        /// With this, a button so labelled chooses the folder.
        std::string folderButton;
        /// It lists files that are no levels too.
        bool listsAll = false;
        std::function<void(const std::filesystem::path&)> choose;
    };

    FilePicker(Context& context, Spec spec);

    static void pickLevel(Context& context, Purpose purpose, const std::filesystem::path& folder);

    /// Asks for any file, and hands it to the screen as if it were dropped.
    static void pickToDrop(Context& context, Screen& screen, std::string title,
                           std::string folderButton = {});

    /// Asks where to put a new file, with `suggested` as a start. A browser downloads it.
    static void exportFile(Context& context, std::string title, const std::filesystem::path& suggested,
                           std::string bytes);

    std::string title() const override { return spec_.title; }
    void compose(Ui& ui) override;

    const std::filesystem::path& folder() const { return folder_; }

private:
    struct Entry {
        std::filesystem::path path;
        bool isFolder;
    };

    bool saves() const { return !spec_.fileName.empty(); }
    void pickFromDevice();
    void enter(const std::filesystem::path& folder);
    void open(int index);
    void submit();
    /// Why a file cannot be saved under this path, if it cannot.
    std::optional<std::string> objectionTo(const std::filesystem::path& file) const;
    void choose(const std::filesystem::path& path);

    Spec spec_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    ListState list_;
    std::string name_;
};

}  // namespace clew
