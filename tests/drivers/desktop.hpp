#pragma once

#include <cstdint>
#include <memory>

#include "drivers/process.hpp"
#include "support/scratch.hpp"

namespace clew::test {

/// A private X server whose screen the game's window just fills. Programs started while it lives use it,
/// and save into its scratch folder.
class Desktop {
public:
    static constexpr int width = 1280;
    static constexpr int height = 720;

    explicit Desktop(int screenWidth = width, int screenHeight = height);
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    const Scratch& folder() const { return folder_; }

    /// Runs xdotool with these space-separated arguments, and returns what it printed.
    std::string xdotool(std::string_view arguments) const;

    /// The same for any program.
    std::string run(const std::vector<std::string>& command) const;
    /// Colours are 0xRRGGBB.
    std::uint32_t pixel(int x, int y) const;
    int count(std::uint32_t colour) const;

private:
    struct Connection;

    Scratch folder_;
    Process server_;
    std::unique_ptr<Connection> connection_;
};

}  // namespace clew::test
