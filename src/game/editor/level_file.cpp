#include "game/editor/level_file.hpp"

#include "base/text.hpp"
#include "game/library/pack.hpp"
#include "import/reader.hpp"
#include "notation/level_text.hpp"
#include "platform/files.hpp"

namespace clew {

LevelFile::Risk LevelFile::riskOf(const std::filesystem::path& target) const {
    if (isInside(target, bundledLevels_)) return Risk::Bundled;
    const auto onDisk = FileStamp::of(target);
    if (!onDisk) return Risk::None;
    const Reading there = readLevel(target, {.assumeEndpoints = false});
    if (there.pack || (there.level() != nullptr && !there.isOwnNotation())) return Risk::OtherDialect;
    if (!source_.stamp || resolved(target) != resolved(path())) return Risk::AnotherFile;
    if (onDisk != source_.stamp) return Risk::ChangedOnDisk;
    // A file that could be read only with options such as --wall is in some other dialect too.
    if (there.level() == nullptr && onDisk->size > 0) return Risk::OtherDialect;
    return source_.options.overridesFile() ? Risk::ReadWithOptions : Risk::None;
}

tl::expected<void, std::string> LevelFile::save(const Level& level, const std::filesystem::path& target) {
    if (const auto written = writeFile(target, writeLevel(level)); !written)
        return tl::unexpected(written.error().message);
    source_ = {.file = target, .stamp = FileStamp::of(target)};
    return {};
}

std::string fileNameFor(std::string_view title) {
    constexpr std::size_t longest = 80;
    std::string name;
    for (const char letter : lowerCase(title)) {
        if (name.size() >= longest && beginsCharacter(letter)) break;
        if (isLetter(letter) || isDigit(letter) || !isAscii(letter)) {
            name += letter;
        } else if (!name.empty() && name.back() != '-' && letter != '\'') {
            name += '-';
        }
    }
    return name.empty() ? "untitled" : std::string(trimEnd(name, "-"));
}

}  // namespace clew
