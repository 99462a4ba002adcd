#include "game/library/progress.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "game/library/my_levels.hpp"
#include "game/session/puzzle.hpp"
#include "platform/folders.hpp"

namespace clew {
namespace {

/// The pack's levels from `last` on and round again, with the extras kept apart from the rest.
Task<std::vector<Recent>> listingFrom(std::shared_ptr<const Pack> pack, std::filesystem::path last) {
    const PackIndex index = co_await indexing(pack);
    std::vector<Recent> levels;
    for (const std::vector<Recent>& chapter : index)
        levels.insert(levels.end(), chapter.begin(), chapter.end());

    auto from = std::ranges::find(levels, last, &Recent::file);
    // A level that has moved within its pack still has its name.
    const auto nameOf = [](const std::filesystem::path& file) { return displayName(file.filename()); };
    if (from == levels.end())
        from = std::ranges::find_if(levels,
                                    [&](const Recent& level) { return nameOf(level.file) == nameOf(last); });
    const bool amongExtras = from != levels.end() && pack->chapterOf(from->file)->notes.isExtra;
    std::rotate(levels.begin(), from, levels.end());
    std::stable_partition(levels.begin(), levels.end(), [&](const Recent& level) {
        return pack->chapterOf(level.file)->notes.isExtra == amongExtras;
    });
    co_return levels;
}

/// Where the pack or the level of a `gone` may have got to.
std::vector<std::filesystem::path> placesToLookFor(const Recent& gone,
                                                   const std::filesystem::path& myLevels) {
    if (isInside(gone.file, myLevels)) return {myLevels};
    if (gone.pack.empty() || isTaken(gone.pack)) return {};
    // The pack under another name.
    std::vector<std::filesystem::path> places;
    const FolderContents beside = listFolder(gone.pack.parent_path()).value_or(FolderContents());
    std::ranges::copy_if(beside.folders, std::back_inserter(places), [&](const auto& folder) {
        return isTaken(folder / gone.file.lexically_relative(gone.pack));
    });
    std::ranges::copy_if(beside.levels, std::back_inserter(places), [&](const auto& file) {
        return file.has_extension() && file.extension() == gone.pack.extension();
    });
    return places;
}

/// What lies as far along the way to `file` as the old pack was from the top.
std::filesystem::path packAround(const std::filesystem::path& file, const std::filesystem::path& oldPack) {
    std::filesystem::path pack = file.parent_path();
    while (std::distance(pack.begin(), pack.end()) > std::distance(oldPack.begin(), oldPack.end()))
        pack = pack.parent_path();
    return pack;
}

/// Follows a level whose file or pack has been renamed or moved.
Task<Recent> followingMove(Recent recent, std::filesystem::path myLevels) {
    if (recent.isStillThere() || FileStamp::of(recent.file.parent_path())) co_return recent;
    for (const std::filesystem::path& place : placesToLookFor(recent, myLevels)) {
        const std::optional<std::filesystem::path> file =
            co_await findingMoved(recent.file, recent.id, place);
        if (!file) continue;
        recent.file = *file;
        recent.pack = recent.pack.empty() ? recent.pack : packAround(*file, recent.pack);
        break;
    }
    co_return recent;
}

}  // namespace

Task<PackIndex> indexing(std::shared_ptr<const Pack> pack) {
    PackIndex index;
    for (const Chapter& chapter : pack->chapters) {
        index.emplace_back();
        for (const std::filesystem::path& file : chapter.levels) {
            LevelSource source{.file = file, .pack = pack};
            const Reading reading = co_await source.reading();
            if (reading.board() != nullptr)
                index.back().push_back(
                    source.asRecent(reading.board()->level(), levelId(reading.board()->level())));
            co_yield Progress{};
        }
    }
    co_return index;
}

Standing::Standing(const Pack& pack, const PackIndex& index, const Saves& saves) {
    const std::filesystem::path finale = pack.finale();
    for (const std::vector<Recent>& levels : index) {
        const bool isExtra = pack.chapters[chapters.size()].notes.isExtra;
        Stars& stars = chapters.emplace_back(Stars{.possible = 3 * levels.size()});
        for (const Recent& level : levels) {
            const auto best = saves.record(level.id).best;
            stars.earned += best ? best->stars : 0;
            hasFinishedFinale |= best && level.file == finale;
        }
        if (!isExtra) whole = {whole.earned + stars.earned, whole.possible + stars.possible};
    }
    for (std::string_view ids = pack.notes.earlier; !ids.empty();) {
        const std::string_view id = ids.substr(0, ids.find(' '));
        ids = trim(ids.substr(id.size()));
        const auto best = isLevelId(id) ? saves.record(std::string(id)).best : std::nullopt;
        earlier = {earlier.earned + (best ? best->stars : 0), earlier.possible + 3};
        hasFinishedFinale |= best && ids.empty();
    }
}

Task<std::vector<Recent>> listingWaysOn(std::optional<Recent> recent, std::shared_ptr<const Pack> campaign,
                                        std::filesystem::path place, std::filesystem::path myLevels) {
    std::vector<Recent> ways;
    if (recent) {
        recent = co_await followingMove(*recent, myLevels);
        LevelSource source = co_await LevelSource::recalling(*recent, campaign);
        if (source.pack) {
            ways = co_await listingFrom(source.pack, source.file);
            if (source.pack == campaign) co_return ways;
        } else if (recent->isStillThere()) {
            if (recent->id.empty()) {
                const Reading reading = co_await source.reading();
                if (reading.board() != nullptr) recent->id = levelId(reading.board()->level());
            }
            ways.push_back(*recent);
        }
    }
    const std::vector<Recent> bundled = co_await listingFrom(campaign, place);
    ways.insert(ways.end(), bundled.begin(), bundled.end());
    co_return ways;
}

std::optional<Recent> firstUnfinished(const std::vector<Recent>& levels, const Saves& saves) {
    const auto found = std::ranges::find_if(levels, [&](const Recent& level) {
        const Record record = saves.record(level.id);
        return !record.best || record.isInProgress();
    });
    return found != levels.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace clew
