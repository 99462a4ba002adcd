#include "platform/zip.hpp"

#include <memory>
#include <new>

#include <zip.h>

namespace clew {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ZipSource sourceOf(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

ZipArchive archiveOf(const ZipSource& source, int flags) {
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive) zip_source_keep(source.get());
    return archive;
}

}  // namespace

std::optional<std::vector<ZipEntry>> listZip(std::string_view zip) {
    const ZipArchive archive = archiveOf(sourceOf(zip), ZIP_RDONLY);
    if (!archive) return std::nullopt;
    std::vector<ZipEntry> entries;
    for (zip_stat_t facts; zip_stat_index(archive.get(), entries.size(), 0, &facts) == 0;)
        entries.push_back({facts.name, facts.size});
    return entries;
}

std::optional<std::vector<std::string>> unzip(std::string_view zip, std::span<const std::uint32_t> places) {
    const ZipArchive archive = archiveOf(sourceOf(zip), ZIP_RDONLY);
    std::vector<std::string> files;
    for (const std::uint32_t place : places) {
        zip_stat_t facts;
        if (!archive || zip_stat_index(archive.get(), place, 0, &facts) != 0) return std::nullopt;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive.get(), place, 0), zip_fclose);
        std::string& bytes = files.emplace_back(facts.size, '\0');
        // The checksum is tested only by a read past the end.
        if (char more = 0; !file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
                           zip_fread(file.get(), &more, 1) != 0)
            return std::nullopt;
    }
    return files;
}

std::string zipped(std::span<const NamedBytes> files) {
    // In memory, nothing else can fail.
    const auto check = [](bool worked) {
        if (!worked) throw std::bad_alloc();
    };
    const ZipSource whole = sourceOf({});
    ZipArchive archive = archiveOf(whole, ZIP_TRUNCATE);
    check(archive != nullptr);
    for (const auto& [name, bytes] : files) {
        const ZipSource part = sourceOf(bytes);
        check(zip_file_add(archive.get(), name.c_str(), part.get(), ZIP_FL_ENC_UTF_8 | ZIP_FL_OVERWRITE) >=
              0);
        zip_source_keep(part.get());
    }
    zip_stat_t facts;
    check(zip_close(archive.release()) == 0 && zip_source_stat(whole.get(), &facts) == 0 &&
          zip_source_open(whole.get()) == 0);
    std::string zip(facts.size, '\0');
    check(zip_source_read(whole.get(), zip.data(), zip.size()) == std::ssize(zip));
    return zip;
}

}  // namespace clew
