#include "game/progress.hpp"

#include <algorithm>

#include "game/level_source.hpp"
#include "game/puzzle.hpp"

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

}  // namespace

Task<PackIndex> indexing(std::shared_ptr<const Pack> pack) {
    PackIndex index;
    for (const Chapter& chapter : pack->chapters) {
        index.emplace_back();
        for (const std::filesystem::path& file : chapter.levels) {
            LevelSource source{.file = file, .pack = pack};
            const Reading reading = co_await source.reading();
            if (reading.board)
                index.back().push_back(
                    source.asRecent(reading.board->level(), levelId(reading.board->level())));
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
}

Task<std::vector<Recent>> listingWaysOn(std::optional<Recent> recent, std::shared_ptr<const Pack> campaign,
                                        std::filesystem::path place) {
    std::vector<Recent> ways;
    if (recent) {
        LevelSource source = co_await LevelSource::recalling(*recent, campaign);
        if (source.pack) {
            ways = co_await listingFrom(source.pack, source.file);
            if (source.pack == campaign) co_return ways;
        } else if (recent->id.empty() && recent->isStillThere()) {
            const Reading reading = co_await source.reading();
            if (reading.board) recent->id = levelId(reading.board->level());
            ways.push_back(*recent);
        }
    }
    const std::vector<Recent> bundled = co_await listingFrom(campaign, place);
    ways.insert(ways.end(), bundled.begin(), bundled.end());
    co_return ways;
}

std::optional<Recent> firstUnfinished(const std::vector<Recent>& levels, const Saves& saves) {
    const auto found =
        std::ranges::find_if(levels, [&](const Recent& level) { return !saves.record(level.id).best; });
    return found != levels.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace clew
