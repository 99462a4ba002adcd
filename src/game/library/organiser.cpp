#include "game/library/organiser.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/editor/level_file.hpp"
#include "game/library/folder.hpp"
#include "game/library/level_source.hpp"
#include "game/library/pack.hpp"
#include "import/reader.hpp"
#include "notation/chapter_notes.hpp"
#include "notation/level_text.hpp"
#include "platform/files.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

std::optional<std::string> bytesOf(const fs::path& file) {
    auto bytes = readFile(file);
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

/// The levels of a folder, or its folders, in their order.
std::vector<fs::path> rowOf(const fs::path& folder, bool ofFolders) {
    FolderContents listing = listFolder(folder).value_or(FolderContents());
    if (!ofFolders)
        std::erase_if(listing.levels,
                      [](const fs::path& file) { return glancingAt(file).finish().lacksGrid(); });
    return std::move(ofFolders ? listing.folders : listing.levels);
}

/// A name that nothing in the folder has.
fs::path freePlace(const fs::path& folder, std::size_t number, const fs::path& name) {
    return freePath(folder / fmt::format("{}-{}", number, name.string()));
}

bool holdsOnlyNotes(const fs::path& folder) {
    std::error_code error;
    if (fs::is_symlink(folder, error)) return false;
    const fs::directory_iterator entries(folder, error);
    return !error && std::all_of(entries, {}, [](const fs::directory_entry& entry) {
        return entry.path().filename() == ChapterNotes::fileName;
    });
}

/// As a pack shows it. `glance` is at a file.
std::string titleOf(const fs::path& path, const Reading& glance = {}) {
    const bool ofFolder = isFolder(path);
    // A level's header reads as a chapter's notes do.
    const std::string title =
        glance.pack ? glance.pack->parts[0].notes.title
        : glance.level() != nullptr
            ? glance.level()->header.title
            : readChapterNotes(beginningOf(ofFolder ? path / ChapterNotes::fileName : path)).title;
    return title.empty() ? displayName(ofFolder ? path.filename() : path.stem()) : title;
}

/// Another dialect would lose something by being written again, so it stays as it is.
std::string withLevelTitle(std::string bytes, const std::string& title) {
    const Reading reading = readLevelText(bytes, {}, {.assumeEndpoints = false});
    if (!reading.isOwnNotation() || reading.level() == nullptr) return bytes;
    Level level = *reading.level();
    level.header.title = title;
    return writeLevel(level);
}

Organiser::Step inverseOf(const Organiser::Step& step) {
    return {step.to, step.from, step.after, step.before, step.ownsFolder};
}

struct StepFailure {
    std::string sentence;
    /// The files are not as the step expects, so trying again will not help.
    bool isConflict = false;
};

std::optional<StepFailure> take(const Organiser::Step& step) {
    const auto& [from, to, before, after, ownsFolder] = step;
    const std::string name = nameOfFile(to.filename());
    if (from != to) {
        if (isTaken(to)) return StepFailure{fmt::format("{} is in the way.", name), true};
        const std::error_code error = renameFile(from, to);
        if (!error) return std::nullopt;
        return StepFailure{
            fmt::format("{} cannot be moved: {}.", nameOfFile(from.filename()), error.message()),
            error == std::errc::no_such_file_or_directory};
    }
    if (before ? bytesOf(to) != before : isTaken(to))
        return StepFailure{fmt::format("{} has been changed since.", name), true};
    if (after) {
        const Written written = writeInFolder(to, *after);
        return written ? std::nullopt
                       : std::optional(StepFailure{sentenceAbout(to.filename(), written.error())});
    }
    removeFile(to);
    if (std::error_code ignored; ownsFolder && fs::is_empty(to.parent_path(), ignored))
        removeFile(to.parent_path());
    return isTaken(to) ? std::optional(StepFailure{fmt::format("{} cannot be deleted.", name)})
                       : std::nullopt;
}

}  // namespace

/// Takes steps until one fails, and remembers them.
class Organiser::Work {
public:
    void take(Step step) {
        if (failure_ || (step.from == step.to && step.before == step.after)) return;
        failure_ = clew::take(step);
        if (!failure_) steps_.push_back(std::move(step));
    }

    fs::path move(const fs::path& from, const fs::path& to) {
        take({from, to});
        return to;
    }

    void write(const fs::path& file, std::optional<std::string> bytes, bool ownsFolder = false) {
        take({file, file, isTaken(file) ? std::optional(read(file)) : std::nullopt, std::move(bytes),
              ownsFolder});
    }

    std::string read(const fs::path& file) {
        const auto bytes = readFile(file);
        if (!bytes && !failure_) failure_ = {sentenceAbout(file.filename(), bytes.error())};
        return bytes.value_or("");
    }

    /// Gives a path that place in its row. The row is numbered afresh only if it must be.
    fs::path put(fs::path path, std::size_t place) {
        const std::vector<fs::path> present = rowOf(path.parent_path(), isFolder(path));
        std::vector<fs::path> row = present;
        std::erase(row, path);
        place = std::min(place, row.size());
        row.insert(row.begin() + static_cast<std::ptrdiff_t>(place), path);
        if (row == present) return path;
        for (std::size_t number = 0; fs::path & each : row) {
            const std::string name = withoutNumber(each);
            if (each.filename() != fmt::format("{}-{}", ++number, name))
                each = move(each, freePlace(each.parent_path(), number, name));
        }
        return row[place];
    }

    fs::path addLevel(const fs::path& folder, std::size_t place, const fs::path& name, std::string bytes) {
        const fs::path file = freePlace(folder, place + 1, name);
        write(file, std::move(bytes));
        return put(file, place);
    }

    /// The steps, or else why there are none: those before a failure are taken back.
    tl::expected<std::vector<Step>, StepFailure> finish() {
        if (!failure_) return std::move(steps_);
        std::for_each(steps_.rbegin(), steps_.rend(), [](const Step& step) { clew::take(inverseOf(step)); });
        return tl::unexpected(*failure_);
    }

    static std::size_t placeOf(const fs::path& path) {
        const std::vector<fs::path> row = rowOf(path.parent_path(), isFolder(path));
        return std::ranges::find(row, path) - row.begin();
    }

private:
    std::vector<Step> steps_;
    std::optional<StepFailure> failure_;
};

Task<std::vector<Organiser::Entry>> Organiser::listing(fs::path top) {
    std::vector<Entry> entries;
    const std::vector<LevelFolder> folders = co_await findingLevels(top);
    for (const LevelFolder& folder : folders) {
        const auto depth = static_cast<int>(std::distance(folder.path.begin(), folder.path.end()) -
                                            std::distance(top.begin(), top.end()));
        entries.push_back({folder.path, titleOf(folder.path), depth, true});
        for (const fs::path& level : folder.files.levels) {
            const Reading glance = co_await glancingAt(level);
            if (!glance.lacksGrid())
                entries.push_back({level, titleOf(level, glance), depth + 1, false, glance.pack.has_value()});
            co_yield Progress{};
        }
    }
    co_return entries;
}

Organiser::Outcome Organiser::change(const fs::path& subject, const std::function<fs::path(Work&)>& make) {
    Work work;
    fs::path result = make(work);
    auto steps = work.finish();
    if (!steps) return tl::unexpected(steps.error().sentence);
    if (!steps->empty()) history_.push_back({subject, std::move(*steps)});
    return result;
}

Organiser::Outcome Organiser::addFolder(const fs::path& parent, const std::string& title) {
    return change(parent, [&](Work& work) {
        const std::size_t place = rowOf(parent, true).size();
        const fs::path folder = freePlace(parent, place + 1, fileNameFor(title));
        work.write(folder / ChapterNotes::fileName, withChapterTitle("", title), true);
        return work.put(folder, place);
    });
}

Organiser::Outcome Organiser::addLevel(const fs::path& folder, const Level& level) {
    return change(folder, [&](Work& work) {
        return work.addLevel(folder, rowOf(folder, false).size(), fileNameFor(level.header.title) + ".maze",
                             writeLevel(level));
    });
}

Organiser::Outcome Organiser::rename(const fs::path& path, const std::string& title) {
    return change(path, [&](Work& work) {
        const std::size_t place = Work::placeOf(path);
        std::string name = fileNameFor(title);
        if (isFolder(path)) {
            const fs::path notes = path / ChapterNotes::fileName;
            work.write(notes, withChapterTitle(bytesOf(notes).value_or(""), title));
        } else {
            work.write(path, withLevelTitle(work.read(path), title));
            name += path.extension().string();
        }
        if (name == withoutNumber(path)) return path;
        return work.put(work.move(path, freePlace(path.parent_path(), place + 1, name)), place);
    });
}

Organiser::Outcome Organiser::duplicate(const fs::path& level) {
    return change(level, [&](Work& work) {
        const std::string title = fmt::format("{} copy", titleOf(level));
        return work.addLevel(level.parent_path(), Work::placeOf(level) + 1,
                             fileNameFor(title) + level.extension().string(),
                             withLevelTitle(work.read(level), title));
    });
}

Organiser::Outcome Organiser::shift(const fs::path& path, int places) {
    return change(path, [&](Work& work) {
        return work.put(path, std::max(static_cast<int>(Work::placeOf(path)) + places, 0));
    });
}

Organiser::Outcome Organiser::moveInto(const fs::path& path, const fs::path& folder) {
    if (path.parent_path() == folder) return path;
    if (isInside(folder, path)) return tl::unexpected<std::string>("A folder cannot go into itself.");
    return change(path, [&](Work& work) {
        const std::size_t place = rowOf(folder, isFolder(path)).size();
        return work.put(work.move(path, freePlace(folder, place + 1, withoutNumber(path))), place);
    });
}

Organiser::Outcome Organiser::remove(const fs::path& path) {
    if (isFolder(path) && !holdsOnlyNotes(path))
        return tl::unexpected<std::string>("Move or delete what is in it first.");
    return bin_.put(path).map([&](const fs::path& item) {
        history_.push_back({.subject = path, .binned = item});
        return path;
    });
}

Task<std::vector<Organiser::Entry>> Organiser::listingBin(Bin bin) {
    std::vector<Entry> entries;
    for (const fs::path& item : bin.items()) {
        Reading glance;
        if (!isFolder(item)) glance = co_await glancingAt(item);
        entries.push_back({item, titleOf(item, glance), 0, isFolder(item), glance.pack.has_value()});
        co_yield Progress{};
    }
    co_return entries;
}

void Organiser::forgetDeletionOf(const fs::path& item) {
    std::erase_if(history_, [&](const Change& change) { return change.binned == item; });
}

Organiser::Outcome Organiser::restore(const fs::path& item) {
    Outcome restored = bin_.restore(item);
    if (!isTaken(item)) forgetDeletionOf(item);
    return restored;
}

void Organiser::erase(const fs::path& item) {
    bin_.erase(item);
    if (!isTaken(item)) forgetDeletionOf(item);
}

Organiser::Outcome Organiser::undo() {
    const Change last = history_.back();
    if (!last.binned.empty()) return restore(last.binned);
    Work work;
    std::for_each(last.steps.rbegin(), last.steps.rend(),
                  [&](const Step& step) { work.take(inverseOf(step)); });
    const auto undone = work.finish();
    if (!undone && !undone.error().isConflict) return tl::unexpected(undone.error().sentence);
    history_.pop_back();
    if (!undone)
        return tl::unexpected(fmt::format("{} Undo passes over that step.", undone.error().sentence));
    return last.subject;
}

}  // namespace clew
