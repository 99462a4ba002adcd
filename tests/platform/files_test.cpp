#include "platform/files.hpp"

#include <array>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;

TEST(ReadFile, ReadsUpToItsLimit) {
    const Scratch scratch;
    const std::string bytes = std::string(5'000'000, '7') + "end";
    const auto file = scratch.write("迷宫 1.txt", bytes);
    EXPECT_TRUE(readFile(file, bytes.size()).value() == bytes);
    EXPECT_EQ(readFile(file, bytes.size() - 1).error().code, std::errc::file_too_large);
    EXPECT_EQ(readFile("/dev/zero", 1 << 20).error().message, "the file is larger than the limit of 1 MB");
    EXPECT_EQ(readFile(scratch / "missing").error().code, std::errc::no_such_file_or_directory);
}

TEST(ReadFile, WaitsForAPipeWithoutBlocking) {
    const Scratch scratch;
    ASSERT_EQ(::mkfifo((scratch / "pipe").c_str(), 0600), 0);
    auto reading = readingFile(scratch / "pipe");
    EXPECT_TRUE(reading.step() && reading.step());
    ASSERT_TRUE(writeOutput(scratch / "pipe", "late"));
    EXPECT_EQ(reading.finish(), "late");
}

TEST(WriteFile, KeepsAHardLink) {
    const Scratch scratch;
    fs::create_hard_link(scratch.write("one", "a longer old text"), scratch / "other");
    ASSERT_TRUE(writeFile(scratch / "one", "new"));
    EXPECT_EQ(contentsOf(scratch / "other"), "new");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(WriteFile, KeepsTheOwnerAndGroupOfAnotherMembersFile) {
    if (::geteuid() != 0) GTEST_SKIP() << "only root can play two users";
    constexpr uid_t owner = 60'001;
    constexpr uid_t member = 60'002;
    constexpr gid_t team = 60'003;
    const Scratch scratch;
    const auto file = scratch.write("shared.maze", "old");
    ASSERT_EQ(::chown(file.c_str(), owner, team) | ::chmod(file.c_str(), 0660) |
                  ::chmod(scratch.path().c_str(), 0777),
              0);

    const pid_t child = ::fork();
    if (child == 0) {
        const bool becameMember =
            ::setgroups(1, &team) == 0 && ::setgid(member) == 0 && ::setuid(member) == 0;
        ::_exit(becameMember && writeFile(file, "newer") ? 0 : 1);
    }
    int status = 1;
    ::waitpid(child, &status, 0);
    struct stat saved {};
    ASSERT_EQ(status | ::stat(file.c_str(), &saved), 0);
    EXPECT_EQ(std::tuple(saved.st_uid, saved.st_gid, saved.st_mode & 0777U), std::tuple(owner, team, 0660U));
    EXPECT_EQ(contentsOf(file), "newer");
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

TEST(WriteOutput, WritesIntoAPipeWhichWriteFileRefuses) {
    const Scratch scratch;
    const auto pipe = scratch / "pipe";
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
    const int reader = ::open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_FALSE(writeFile(pipe, "y"));
    EXPECT_TRUE(writeOutput(pipe, "x"));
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

}  // namespace
}  // namespace clew::test
