#include "game/library/my_levels.hpp"

#include <algorithm>
#include <vector>

#include "base/fingerprint.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "game/session/puzzle.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

/// By their fingerprints.
using FilesHere = std::multimap<std::string, fs::path>;

Task<FilesHere> fingerprinting(fs::path top) {
    FilesHere here;
    const std::vector<LevelFolder> folders = co_await findingLevels(top);
    for (const LevelFolder& folder : folders) {
        for (const fs::path& file : folder.files.allFiles()) {
            if (const auto bytes = readFile(file)) here.emplace(fingerprintOf(*bytes), file);
            co_yield Progress{};
        }
    }
    co_return here;
}

/// Each file here stands for one that is brought, so that a level which is in two packs arrives in both.
std::optional<fs::path> takeTwin(FilesHere& here, std::string_view bytes, const fs::path& at = {}) {
    const auto [first, last] = here.equal_range(fingerprintOf(bytes));
    const auto twin =
        std::find_if(first, last, [&](const auto& entry) { return at.empty() || entry.second == at; });
    return twin == last ? std::nullopt : std::optional(here.extract(twin).mapped());
}

bool isNotes(const fs::path& name) {
    return name.filename() == ChapterNotes::fileName;
}

}  // namespace

Task<tl::expected<AddedFiles, std::string>> addingFiles(fs::path myLevels, NamedFiles files) {
    if (myLevels.empty()) co_return tl::unexpected<std::string>("There is no home folder to keep it in.");
    FilesHere here = co_await fingerprinting(myLevels);
    AddedFiles added;
    // Worked out before anything is added, or two new folders of one name would become one.
    std::vector<std::pair<fs::path, fs::path>> wanted;
    for (const auto& [name, bytes] : files) {
        const fs::path place = throughRenumbered(myLevels, name);
        takeTwin(here, bytes, place) ? void(added.places[name] = place)
                                     : void(wanted.emplace_back(name, place));
        co_yield Progress{};
    }
    std::stable_partition(wanted.begin(), wanted.end(),
                          [](const auto& file) { return !isNotes(file.first); });
    for (const auto& [name, place] : wanted) {
        // A folder that has got levels needs its notes, even if another has the same.
        const bool isNeeded = isNotes(name) && isFolder(place.parent_path()) && !isTaken(place);
        const std::optional<fs::path> twin = isNeeded ? std::nullopt : takeTwin(here, files.at(name));
        const fs::path& file = added.places[name] = twin.value_or(freePath(place));
        if (twin) continue;
        const Written written = writeInFolder(file, files.at(name));
        if (!written) co_return tl::unexpected(sentenceAbout(file, written.error()));
        ++added.newOnes;
        co_yield Progress{added.places.size(), files.size()};
    }
    co_return added;
}

Task<std::optional<fs::path>> findingMoved(fs::path gone, std::string id, fs::path within) {
    const std::shared_ptr<const Pack> pack = co_await Pack::opening(within, "");
    std::vector<fs::path> twins;
    for (const Chapter& chapter : pack->chapters) {
        for (const fs::path& file : chapter.levels) {
            LevelSource source{.file = file, .pack = pack};
            const Reading reading = co_await source.reading();
            if (reading.level() != nullptr && levelId(*reading.level()) == id) twins.push_back(file);
            co_yield Progress{};
        }
    }
    if (twins.size() > 1)
        std::erase_if(twins,
                      [&](const fs::path& twin) { return withoutNumber(twin) != withoutNumber(gone); });
    co_return twins.size() == 1 ? std::optional(twins[0]) : std::nullopt;
}

}  // namespace clew
