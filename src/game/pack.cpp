#include "game/pack.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/folder.hpp"
#include "game/words.hpp"

namespace clew {

namespace fs = std::filesystem;

Task<std::shared_ptr<const Pack>> Pack::opening(fs::path folder, std::string name) {
    Pack pack{.folder = resolved(folder)};
    pack.name = name.empty() ? displayName(pack.folder.filename()) : std::move(name);
    std::vector<LevelFolder> found = co_await findingLevels(pack.folder);
    for (LevelFolder& inner : found) {
        std::string title;
        for (const fs::path& part : inner.path.lexically_relative(pack.folder)) {
            title += (title.empty() ? "" : " / ") + (part == "." ? pack.name : displayName(part));
        }
        if (!inner.levels.empty()) pack.chapters.push_back({std::move(title), std::move(inner.levels)});
    }
    co_return std::make_shared<const Pack>(std::move(pack));
}

std::string Pack::caption(const fs::path& level) const {
    for (const auto& [title, levels] : chapters) {
        if (const auto found = std::ranges::find(levels, level); found != levels.end()) {
            return fmt::format("{} · {} of {}", title, found - levels.begin() + 1, levels.size());
        }
    }
    return {};
}

std::optional<fs::path> Pack::after(const fs::path& level) const {
    bool passed = false;
    for (const Chapter& chapter : chapters) {
        for (const fs::path& each : chapter.levels) {
            if (passed) return each;
            passed = each == level;
        }
    }
    return std::nullopt;
}

std::string displayName(const fs::path& name) {
    std::string text = name.string();
    std::ranges::replace_if(
        text, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    const std::size_t afterNumber = text.find_first_not_of("0123456789");
    if (afterNumber > 0 && afterNumber < text.size() - 1 && text[afterNumber] == ' ')
        text.erase(0, afterNumber + 1);
    return capitalised(text);
}

bool isInside(const fs::path& path, const fs::path& folder) {
    const fs::path inner = resolved(path);
    const fs::path outer = resolved(folder);
    return !outer.empty() &&
           std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

}  // namespace clew
