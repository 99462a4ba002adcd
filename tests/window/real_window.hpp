#pragma once

#include <csignal>
#include <optional>

#include <gmock/gmock.h>

#include "art/art.hpp"
#include "drivers/desktop.hpp"
#include "game/storage/save_folder.hpp"
#include "platform/folders.hpp"

namespace clew::test {

/// The real program in a real window, driven from outside as a user would.
class RealWindow : public testing::Test, public Desktop {
protected:
    /// Starts the game, and waits until its window has drawn the screen with this title.
    void start(std::vector<std::string> arguments, std::string_view title) {
        arguments.insert(arguments.begin(), CLEW_PROGRAM);
        game.emplace(arguments, folder() / "game.txt");
        ASSERT_TRUE(shows(title)) << output();
        xdotool("search --name Clew windowfocus --sync");
    }

    bool shows(std::string_view title) const {
        return eventually(
            [&] { return xdotool("search --name Clew getwindowname").find(title) != std::string::npos; });
    }

    std::string output() const { return contentsOf(folder() / "game.txt"); }
    bool prints(std::string_view text) const {
        return eventually([&] { return output().find(text) != std::string::npos; });
    }

    bool savesIn(std::string_view subfolder, std::string_view text) const {
        return eventually([&] {
            std::error_code missing;
            return std::ranges::any_of(
                std::filesystem::directory_iterator(userDataFolder() / subfolder, missing),
                [&](const auto& entry) {
                    return entry.path().extension() == ".json" &&
                           contentsOf(entry.path()).find(text) != std::string::npos;
                });
        });
    }

    int pixelsOf(Ink ink) const { return count(art_[ink].argb() & 0xffffffU); }

    /// Runs the program to its end, and returns its status.
    int statusOf(const std::vector<std::string>& command) const {
        return Process(command, folder() / "game.txt").wait();
    }

    std::optional<Process> game;

private:
    Art art_ = Art::load(CLEW_SOURCE_DIR "/assets", "dark").value();
};

}  // namespace clew::test
