#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "game/library/daily.hpp"
#include "generators/recipe.hpp"

namespace clew {

/// A level for Continue to open: a file, perhaps in a pack, or else the level's own text.
struct Recent {
    std::string title;
    std::filesystem::path file;
    std::filesystem::path pack;
    std::string text;
    /// Of an endless maze.
    std::optional<Recipe> recipe;
    /// Of a daily puzzle.
    std::optional<Date> day;
    /// What its record is filed under, where that is known.
    std::string id;

    bool isStillThere() const;
};

/// An id names a file, so one that was read is checked first.
bool isLevelId(std::string_view text);

// Decoding throws if the fields make no sense.

/// Without its text.
nlohmann::json encodeRecent(const Recent& recent);
Recent decodeRecent(const nlohmann::json& fields);

nlohmann::json encodeRecipe(const Recipe& recipe);
Recipe decodeRecipe(const nlohmann::json& fields);

}  // namespace clew
