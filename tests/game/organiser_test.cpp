#include "game/library/organiser.hpp"

#include <map>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/editor/drawing.hpp"
#include "support/full_disk.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;

/// Every file with its bytes, and every folder.
std::map<fs::path, std::string> treeOf(const fs::path& top) {
    std::map<fs::path, std::string> tree;
    for (const auto& entry : fs::recursive_directory_iterator(top))
        tree[entry.path().lexically_relative(top)] = entry.is_directory() ? "/" : contentsOf(entry.path());
    return tree;
}

struct Folders {
    Scratch top_;
    Scratch binFolder_;
};

class Arranging : public testing::Test, protected Folders, public Organiser {
protected:
    Arranging() : Organiser(Bin(binFolder_.path(), top_.path())) {}
    std::string titles() const {
        std::string all;
        for (const Entry& entry : listing(top_.path()).finish()) {
            if (entry.depth > 0) all += std::string(entry.depth, '>') + entry.title;
        }
        return all;
    }
};

TEST_F(Arranging, MakesAPackWithAChapterAndOrdersItsLevels) {
    const fs::path loose = top_.write("loose.maze", "title: Loose\n\nS.E\n");
    const fs::path pack = addFolder(top_.path(), "../Harbour: 港").value();
    const fs::path chapter = addFolder(pack, "Quay").value();
    Level level = blankLevel();
    level.header.title = "Ropes";
    const fs::path ropes = addLevel(chapter, level).value();
    ASSERT_TRUE(moveInto(loose, chapter));
    const fs::path copy = duplicate(ropes).value();
    EXPECT_EQ(titles(), ">../Harbour: 港>>Quay>>>Ropes>>>Ropes copy>>>Loose");
    EXPECT_EQ(shift(copy, -1), top_ / "1-harbour-港/1-quay/1-ropes-copy.maze");
    EXPECT_EQ(titles(), ">../Harbour: 港>>Quay>>>Ropes copy>>>Ropes>>>Loose");
}

TEST_F(Arranging, RenamingKeepsThePlaceTheCommentsAndAnotherDialectsBytes) {
    const fs::path own = top_.write("1-a.maze", "; kept\n\nS.E\n");
    const fs::path digits = top_.write("2-b.csv", "1,1,1,1\n1,0,2,1\n1,1,1,1\n");
    top_.write("3-c/chapter.ini", "# kept\nTitle = Old\nscenery: sand\n");
    EXPECT_EQ(contentsOf(rename(own, "Zed").value()), "; kept\ntitle: Zed\n\nS.E\n");
    EXPECT_EQ(contentsOf(rename(digits, "Ant").value()), "1,1,1,1\n1,0,2,1\n1,1,1,1\n");
    EXPECT_EQ(contentsOf(rename(top_ / "3-c", "New").value() / "chapter.ini"),
              "title: New\n# kept\nscenery: sand\n");
    EXPECT_EQ(titles(), ">Zed>Ant>New");
}

TEST_F(Arranging, NotesAreLeftAloneAndAPacksFileHasItsOwnTitle) {
    const fs::path notes = top_.write("notes.txt", "Remember the fog.\n");
    top_.write("a.txt", "Homework\n1111\n1021\n1111\n");
    ASSERT_TRUE(shift(top_.write("b.pack", "[pack]\ntitle: Bay\n[level]\ntitle: Fog\nS.E\n"), -1));
    EXPECT_EQ(titles(), ">Bay>Homework");
    EXPECT_TRUE(fs::exists(notes));
}

TEST_F(Arranging, AFolderWithAnythingInItStays) {
    top_.write("pack/chapter.ini", "title: Pack\n");
    top_.write("pack/photo.png", "picture");
    fs::create_directory_symlink(top_ / "pack", top_ / "link");
    const auto before = treeOf(top_.path());
    EXPECT_FALSE(remove(top_ / "pack"));
    EXPECT_FALSE(remove(top_ / "link"));
    EXPECT_FALSE(moveInto(top_ / "pack", top_ / "pack"));
    EXPECT_EQ(treeOf(top_.path()), before);
    EXPECT_FALSE(canUndo());
}

TEST_F(Arranging, UndoNeverTakesWorkThatWasDoneSince) {
    const fs::path file = addLevel(top_.path(), blankLevel()).value();
    top_.write(file, "S..E\n");
    EXPECT_FALSE(undo());
    EXPECT_EQ(contentsOf(file), "S..E\n");
}

TEST_F(Arranging, ADeletedLevelComesBackBesideItsNamesake) {
    ASSERT_TRUE(remove(top_.write("1-fog.maze", "title: Fog\n\nS.E\n")));
    Level level = blankLevel();
    level.header.title = "Fog";
    const fs::path second = addLevel(top_.path(), level).value();
    top_.write(second, "title: Fog\n\nS..E\n");
    EXPECT_FALSE(undo());
    EXPECT_EQ(contentsOf(undo().value()), "title: Fog\n\nS.E\n");
    EXPECT_EQ(contentsOf(second), "title: Fog\n\nS..E\n");
    EXPECT_TRUE(fs::is_empty(binFolder_.path()));
}

TEST_F(Arranging, AFullDiskLosesNeitherALevelNorAnUndo) {
    const fs::path level = rename(top_.write("1-a.maze", "title: A\n\nS.E\n"), "B").value();
    {
        const FullDisk full;
        EXPECT_TRUE(remove(level));
        EXPECT_EQ(undo(), level);
        EXPECT_FALSE(undo());
    }
    EXPECT_EQ(contentsOf(undo().value()), "title: A\n\nS.E\n");
}

TEST_F(Arranging, TheBinOutlivesTheGameAndFindsAFolderThatWasRenumbered) {
    const fs::path pack = top_.write("1-bay/1-sea/all.pack", "[pack]\ntitle: Twenty\n[level]\nS.E\n");
    top_.write("2-cove/chapter.ini", "title: Cove\n");
    top_.write("3-old/chapter.ini", "title: Old\n");
    ASSERT_TRUE(remove(pack) && remove(top_ / "3-old") && shift(top_ / "2-cove", -1));

    Organiser later(bin());
    const std::vector<Entry> items = listingBin(bin()).finish();
    ASSERT_THAT(items, testing::ElementsAre(testing::Field(&Entry::title, "Old"),
                                            testing::Field(&Entry::title, "Twenty")));
    EXPECT_EQ(later.restore(items[1].path), top_ / "2-bay/1-sea/all.pack");
    later.erase(items[0].path);
    EXPECT_TRUE(fs::is_empty(binFolder_.path()));
}

RC_GTEST_PROP(Organiser, UndoesAnyChangesToTheByte, ()) {
    const Scratch top;
    for (const char* name : {"1-a.maze", "2-a.maze", "b.txt", "p/a.maze", "p/10-c.maze", "q/r/a.maze"})
        top.write(name, std::string("; ") + name + "\nS.E\n");
    const auto before = treeOf(top.path());
    const Scratch bin;
    Organiser organiser(Bin(bin.path(), top.path()));
    for (const unsigned roll : *rc::gen::resize(12, rc::gen::container<std::vector<unsigned>>(rc::gen::resize(
                                                        100, rc::gen::inRange(0U, 100'000U))))) {
        const std::vector<Organiser::Entry> entries = Organiser::listing(top.path()).finish();
        const Organiser::Entry& one = entries[roll / 8 % entries.size()];
        const Organiser::Entry& other = entries[roll / 100 % entries.size()];
        const auto levels = std::ranges::count(entries, false, &Organiser::Entry::isFolder);
        int added = 0;
        if (one.depth == 0) continue;
        switch (roll % 8) {
            case 0: RC_ASSERT(organiser.rename(one.path, other.title).has_value()); break;
            case 1: added = !one.isFolder && organiser.duplicate(one.path) ? 1 : 0; break;
            case 2: added = organiser.remove(one.path) && !one.isFolder ? -1 : 0; break;
            case 3: organiser.moveInto(one.path, other.isFolder ? other.path : top.path()); break;
            case 4: RC_ASSERT(organiser.addFolder(one.path.parent_path(), "a").has_value()); break;
            default: RC_ASSERT(organiser.shift(one.path, roll % 2 == 0 ? 1 : -1).has_value());
        }
        RC_ASSERT(std::ranges::count(Organiser::listing(top.path()).finish(), false,
                                     &Organiser::Entry::isFolder) == levels + added);
    }
    while (organiser.canUndo()) RC_ASSERT(organiser.undo().has_value());
    RC_ASSERT(treeOf(top.path()) == before);
}

}  // namespace
}  // namespace clew::test
