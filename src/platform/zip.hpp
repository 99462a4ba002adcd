#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

struct NamedBytes {
    std::string name;
    std::string bytes;
};

struct ZipEntry {
    /// Its path, in UTF-8. A folder's ends in a slash.
    std::string name;
    /// What it claims to unpack to. No more than that is ever unpacked.
    std::uint64_t size = 0;
};

/// These two give nothing for what is no zip, is damaged or has a password.
std::optional<std::vector<ZipEntry>> listZip(std::string_view zip);
/// The bytes of the entries with these places in that list, which must rise.
std::optional<std::vector<std::string>> unzip(std::string_view zip, std::span<const std::uint32_t> places);

std::string zipped(std::span<const NamedBytes> files);

}  // namespace clew
