#include "classroom/hand_ins.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "classroom/answer.hpp"
#include "platform/zip.hpp"

namespace clew {
namespace {

std::string answerLimit() {
    return fmt::format("an answer is limited to {} MB", largestAnswer >> 20U);
}

}  // namespace

HandIn handInOf(std::string path, std::string inner, std::string bytes) {
    tl::expected<std::string, std::string> content = std::move(bytes);
    if (content->size() > largestAnswer) content = tl::unexpected(answerLimit());
    return {std::move(path), std::move(inner), [content = std::move(content)] { return content; }};
}

bool mayBeAnswer(std::string_view path) {
    constexpr auto others =
        std::to_array<std::string_view>({"/", ".py", ".pyc", ".java", ".class", ".c", ".cpp", ".h", ".cs",
                                         ".js", ".exe", ".yml", "/thumbs.db", "/desktop.ini"});
    const std::string lower = '/' + lowerCase(path);
    for (std::size_t at = 0; (at = lower.find("/.", at)) != std::string::npos; ++at) {
        if (lower.compare(at, 3, "/./") != 0) return false;
    }
    return std::ranges::none_of(others, [&](std::string_view ending) { return lower.ends_with(ending); });
}

HandIns unpacked(std::string_view zip, std::string_view zipPath) {
    const auto unreadable = tl::unexpected<std::string>("the zip file is damaged, or has a password");
    auto entries = listZip(zip);
    if (!entries) return unreadable;
    if (entries->size() > mostInZip)
        return tl::unexpected(fmt::format("a zip file is limited to {} entries", grouped(mostInZip)));
    std::vector<std::uint32_t> places;
    std::size_t total = 0;
    for (std::uint32_t place = 0; ZipEntry & entry : *entries) {
        std::ranges::replace(entry.name, '\\', '/');
        if (mayBeAnswer(entry.name) && entry.size <= largestAnswer) {
            places.push_back(place);
            total += entry.size;
        }
        if (total > largestUnpacked)
            return tl::unexpected(
                fmt::format("the answers in a zip file are limited to {} MB in all", largestUnpacked >> 20U));
        ++place;
    }
    auto files = unzip(zip, places);
    if (!files) return unreadable;
    std::vector<HandIn> handIns;
    auto next = files->begin();
    for (const auto& [name, size] : *entries) {
        if (!mayBeAnswer(name)) continue;
        std::string path = zipPath.empty() ? name : fmt::format("{}/{}", zipPath, name);
        handIns.push_back(size <= largestAnswer
                              ? handInOf(std::move(path), name, std::move(*next++))
                              : HandIn{std::move(path), name, [] { return tl::unexpected(answerLimit()); }});
    }
    if (handIns.empty()) return tl::unexpected<std::string>("there are no answers in it");
    return handIns;
}

}  // namespace clew
