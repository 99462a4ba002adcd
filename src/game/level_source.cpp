#include "game/level_source.hpp"

#include "formats/writer.hpp"

namespace clew {

LevelSource LevelSource::of(const Recent& recent, const std::shared_ptr<const Pack>& campaign) {
    LevelSource source{.file = recent.file, .text = recent.text, .name = recent.title};
    if (!recent.pack.empty())
        source.pack = recent.pack == campaign->folder ? campaign : Pack::open(recent.pack);
    return source;
}

Reading LevelSource::read() {
    if (file.empty()) return readLevelText(text, name, options);
    // Before reading, so that a change made meanwhile is not missed.
    stamp = FileStamp::of(file);
    return readLevel(file, options);
}

std::string LevelSource::title(const Header& header) const {
    if (!header.title.empty()) return header.title;
    return file.empty() ? name : file.stem().string();
}

std::string LevelSource::caption(const Header& header) const {
    std::string line = pack ? pack->caption(file) : file.empty() ? name : file.filename().string();
    if (line == title(header)) line.clear();
    if (!header.author.empty()) line += (line.empty() ? "by " : " · by ") + header.author;
    return line;
}

Recent LevelSource::asRecent(const Level& level) const {
    const bool fileSaysItAll =
        !file.empty() && !options.start && options.exits.empty() && options.walls.empty();
    if (!fileSaysItAll) return {.title = title(level.header), .text = writeLevel(level)};
    return {
        .title = title(level.header), .file = pack ? file : resolved(file), .pack = pack ? pack->folder : ""};
}

}  // namespace clew
