#include "game/storage/recent.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/storage/fields.hpp"
#include "platform/files.hpp"

namespace clew {

bool Recent::isStillThere() const {
    return file.empty() || FileStamp::of(file);
}

bool isLevelId(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

nlohmann::json encodeRecipe(const Recipe& recipe) {
    return {{"rows", recipe.rows},
            {"cols", recipe.cols},
            {"style", infoOf(recipe.style).name},
            {"seed", recipe.seed},
            {"loops", recipe.loopPercent},
            {"keys", recipe.keys},
            {"light", recipe.light.value_or(0)},
            {"difficulty", nameOf(recipe.difficulty)}};
}

Recipe decodeRecipe(const nlohmann::json& fields) {
    const auto* style = std::ranges::find(mazeStyles, fields.value("style", ""), &MazeStyleInfo::name);
    if (style == mazeStyles.end()) throw std::invalid_argument("style");
    Recipe recipe{
        wholeIn<int>(fields, "rows"),           wholeIn<int>(fields, "cols"),  style->style,
        wholeIn<std::uint64_t>(fields, "seed"), wholeIn<int>(fields, "loops"), wholeIn<int>(fields, "keys")};
    if (const int light = wholeIn<int>(fields, "light"); light != 0) recipe.light = light;
    const auto* difficulty = std::ranges::find(difficultyNames, fields.value("difficulty", "medium"));
    recipe.difficulty = static_cast<Difficulty>(difficulty - difficultyNames.begin());
    if (difficulty == difficultyNames.end() || faultOf(recipe)) throw std::invalid_argument("recipe");
    return recipe;
}

Recent decodeRecent(const nlohmann::json& fields) {
    Recent recent{fields.at("title"), bytesIn(fields, "file"), bytesIn(fields, "pack")};
    if (fields.contains("recipe")) recent.recipe = decodeRecipe(fields.at("recipe"));
    recent.day = readIsoDate(fields.value("day", ""));
    recent.id = fields.value("id", "");
    if (!recent.id.empty() && !isLevelId(recent.id)) throw std::invalid_argument("id");
    return recent;
}

nlohmann::json encodeRecent(const Recent& recent) {
    nlohmann::json fields{{"title", recent.title}, {"id", recent.id}};
    if (recent.day) fields["day"] = isoDate(*recent.day);
    putBytes(fields, "file", recent.file.string());
    putBytes(fields, "pack", recent.pack.string());
    if (recent.recipe) fields["recipe"] = encodeRecipe(*recent.recipe);
    return fields;
}

}  // namespace clew
