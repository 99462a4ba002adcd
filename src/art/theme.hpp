#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace clew {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    constexpr std::uint32_t argb() const {
        return std::uint32_t{alpha} << 24U | std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue;
    }
    /// As `#rrggbb`.
    std::string hex() const;
};

/// `share` of the way from one colour to the other.
Colour mix(Colour from, Colour to, double share);

/// What a colour is for. A theme file gives one for each, under the name in theme.cpp.
enum class Ink : std::uint8_t {
    Page,
    Panel,
    Raised,
    Line,
    Floor,
    /// The top of a wall, its face, its lit edge, and what is painted on its face.
    Wall,
    WallSide,
    WallEdge,
    Frieze,
    OnWall,
    Shadow,
    /// What the lines that are cut into a figure show.
    Incision,
    Unseen,
    /// What a dark level dims to, away from the light.
    Shade,
    Text,
    Muted,
    Player,
    Solver,
    OnAccent,
    DeadEnd,
    DeadEndFill,
    Flood,
    Unreachable,
    Ice,
    IceShine,
    Arrow,
    Portal,
    Minotaur,
    Horn,
    KeyA,
    KeyB,
    KeyC,
    KeyD,
    Warning,
    Error
};

/// By its name in a theme file.
std::optional<Ink> inkNamed(std::string_view name);

constexpr Ink keyInk(int kind) {
    return static_cast<Ink>(static_cast<int>(Ink::KeyA) + kind);
}

class Theme {
public:
    /// The colours that the file has for `scenery`, if any, replace the usual ones.
    static tl::expected<Theme, std::string> parse(std::string_view json, const std::string& scenery = {});

    Colour operator[](Ink ink) const { return colours_[static_cast<std::size_t>(ink)]; }

private:
    std::array<Colour, static_cast<std::size_t>(Ink::Error) + 1> colours_;
};

}  // namespace clew
