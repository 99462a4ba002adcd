#include "formats/files.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/folder.hpp"
#include "formats/reading.hpp"
#include "support/scratch.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;

TEST(ReadFile, ReadsUpToItsLimit) {
    const Scratch scratch;
    const std::string bytes = repeated("0123456789", 500'000);
    const auto file = scratch.write("迷宫 1.txt", bytes);
    EXPECT_TRUE(readFile(file, bytes.size()).value() == bytes);
    EXPECT_EQ(readFile(file, bytes.size() - 1).error().code, std::errc::file_too_large);
    EXPECT_EQ(readFile("/dev/zero", 1 << 20).error().message, "the file is larger than the limit of 1 MB");
    EXPECT_EQ(readFile(scratch / "missing").error().code, std::errc::no_such_file_or_directory);
}

TEST(ReadLevel, RefusesWhatIsNoFileOfText) {
    const Scratch scratch;
    EXPECT_THAT(render(readLevel(scratch.path()).diagnostics), testing::HasSubstr("a folder"));
    EXPECT_THAT(render(readLevel("/dev/zero").diagnostics), testing::HasSubstr("not a text file"));
}

TEST(WriteFile, KeepsLinksAndPermissions) {
    const Scratch scratch;
    const auto file = scratch.write("real/a.maze", "old");
    const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(file, permissions);
    fs::create_symlink("real/a.maze", scratch / "link");
    fs::create_symlink("real/new.maze", scratch / "dangling");

    ASSERT_TRUE(writeFile(scratch / "link", "new"));
    ASSERT_TRUE(writeFile(scratch / "dangling", "made"));
    EXPECT_TRUE(fs::is_symlink(scratch / "link"));
    EXPECT_EQ(contentsOf(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), permissions);
    EXPECT_EQ(contentsOf(scratch / "real/new.maze"), "made");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "real"), {}), 2);
}

TEST(WriteFile, WritesIntoAPipe) {
    const Scratch scratch;
    const auto pipe = scratch / "pipe";
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
    const int reader = ::open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_TRUE(writeFile(pipe, "x"));
    char got = 0;
    EXPECT_EQ(::read(reader, &got, 1), 1);
    ::close(reader);
    EXPECT_EQ(got, 'x');
    EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST(WriteFile, SaysWhyItFails) {
    const Scratch scratch;
    fs::create_symlink("loop", scratch / "loop");
    EXPECT_EQ(writeFile(scratch / "missing/a", "x").error().code, std::errc::no_such_file_or_directory);
    EXPECT_EQ(writeFile(scratch.path(), "x").error().code, std::errc::is_a_directory);
    EXPECT_EQ(writeFile(scratch / "loop", "x").error().code, std::errc::too_many_symbolic_link_levels);
}

TEST(ListFolder, GivesLevelsInNaturalOrder) {
    const Scratch scratch;
    for (const char* name : {"10.maze", "2.maze", "003.txt", "b", "A.csv", "notice.maze", ".hidden.maze",
                             "README.md", "LICENSE", "shot.PNG", "2.maze~", "more/1.maze", ".git/x"}) {
        scratch.write(name, "");
    }
    const Listing listing = listFolder(scratch.path()).value();
    EXPECT_THAT(listing.levels,
                testing::ElementsAre(scratch / "2.maze", scratch / "003.txt", scratch / "10.maze",
                                     scratch / "A.csv", scratch / "b", scratch / "notice.maze"));
    EXPECT_THAT(listing.folders, testing::ElementsAre(scratch / "more"));
    EXPECT_FALSE(listFolder(scratch / "missing"));
}

}  // namespace
}  // namespace clew::test
