#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "base/task.hpp"
#include "game/library/bin.hpp"
#include "maze/level.hpp"

namespace clew {

/// Arranges the author's levels and their folders. A pack plays in the order of its names, so arranging
/// numbers them. Every change is whole or not made, can be undone, and replaces no other file.
class Organiser {
public:
    explicit Organiser(Bin bin) : bin_(std::move(bin)) {}
    struct Entry {
        std::filesystem::path path;
        std::string title;
        /// The top folder has 0.
        int depth;
        bool isFolder;
        /// It is a whole pack in one file.
        bool isPackFile = false;
    };

    /// Each folder with its levels, and then the folders in it.
    static Task<std::vector<Entry>> listing(std::filesystem::path top);

    /// Where the level or folder is now, or a sentence that says why nothing was changed.
    using Outcome = tl::expected<std::filesystem::path, std::string>;

    Outcome addFolder(const std::filesystem::path& parent, const std::string& title);
    Outcome addLevel(const std::filesystem::path& folder, const Level& level);
    Outcome rename(const std::filesystem::path& path, const std::string& title);
    Outcome duplicate(const std::filesystem::path& level);
    /// Among the levels of its folder, or among its folders.
    Outcome shift(const std::filesystem::path& path, int places);
    Outcome moveInto(const std::filesystem::path& path, const std::filesystem::path& folder);
    /// Puts a level in the bin, or a folder that holds nothing but its notes.
    Outcome remove(const std::filesystem::path& path);

    /// What is in the bin, the last to be deleted first.
    static Task<std::vector<Entry>> listingBin(Bin bin);
    const Bin& bin() const { return bin_; }
    Outcome restore(const std::filesystem::path& item);
    void erase(const std::filesystem::path& item);

    bool canUndo() const { return !history_.empty(); }
    /// A change that later work stands in the way of is passed over. One that the disk refuses stays.
    Outcome undo();

    /// A file that is renamed, or else whose bytes change. No bytes stand for no file.
    struct Step {
        std::filesystem::path from;
        std::filesystem::path to;
        std::optional<std::string> before;
        std::optional<std::string> after;
        /// The file's folder comes and goes with it.
        bool ownsFolder = false;
    };

private:
    class Work;

    struct Change {
        /// What it was made on.
        std::filesystem::path subject;
        std::vector<Step> steps;
        /// In place of steps, where the subject lies in the bin.
        std::filesystem::path binned;
    };

    Outcome change(const std::filesystem::path& subject,
                   const std::function<std::filesystem::path(Work&)>& make);

    void forgetDeletionOf(const std::filesystem::path& item);

    Bin bin_;
    std::vector<Change> history_;
};

}  // namespace clew
