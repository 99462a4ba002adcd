#include "platform/zip.hpp"

#include "platform/web/browser.hpp"

namespace clew {

std::optional<std::vector<ZipEntry>> listZip(std::string_view zip) {
    const int count = web_unzip(zip.data(), zip.size(), nullptr, 0);
    if (count < 0) return std::nullopt;
    std::vector<ZipEntry> entries;
    for (int place = 0; place < count; ++place)
        entries.push_back({taken(web_entry_name(place)), static_cast<std::uint64_t>(web_entry_size(place))});
    return entries;
}

std::optional<std::vector<std::string>> unzip(std::string_view zip, std::span<const std::uint32_t> places) {
    if (web_unzip(zip.data(), zip.size(), places.data(), places.size()) < 0) return std::nullopt;
    std::vector<std::string> files;
    for (const std::uint32_t place : places) {
        std::size_t size = 0;
        char* bytes = web_take_entry(place, &size);
        files.push_back(taken(bytes, size));
    }
    return files;
}

std::string zipped(std::span<const NamedBytes> files) {
    for (const auto& [name, bytes] : files) web_add_to_zip(name.c_str(), bytes.data(), bytes.size());
    std::size_t size = 0;
    char* bytes = web_take_zip(&size);
    return taken(bytes, size);
}

}  // namespace clew
