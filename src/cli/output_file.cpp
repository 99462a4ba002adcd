#include "cli/output_file.hpp"

#include <fmt/format.h>

#include "base/fingerprint.hpp"
#include "import/lossless_digits.hpp"
#include "import/reader.hpp"
#include "platform/files.hpp"

namespace clew::cli {
namespace {

std::string sealOf(std::string_view markup) {
    return fmt::format("<!-- Clew {} -->\n", fingerprintOf(markup));
}

}  // namespace

bool wouldBeReplaced(const std::filesystem::path& output) {
    return output != "-" && !isOpenStream(output) && FileStamp::of(output).value_or(FileStamp()).size > 0;
}

bool isSameFile(const std::filesystem::path& input, const std::filesystem::path& output) {
    std::error_code ignored;
    return std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input, output, ignored);
}

bool refuseToReplace(const std::string& output, std::string_view loss, Console& console) {
    console.error(output, fmt::format("replacing this file would lose {}", loss),
                  "write to another file, or delete this one first");
    return false;
}

bool deliverSafely(const std::string& output, std::string_view bytes, const IsOwnWork& isOwnWork,
                   Console& console) {
    if (wouldBeReplaced(output)) {
        const auto old = readFile(output, maxFileSize, mayBeReadable);
        if (!old) console.error(output, old.error().message);
        if (!old) return false;
        if (*old != bytes && !isOwnWork(*old))
            return refuseToReplace(output, "what this command did not write", console);
    }
    return console.deliver(output, bytes);
}

bool isOwnDigits(std::string_view text) {
    if (text.find_first_not_of("012 \n") != std::string_view::npos) return false;
    const Reading reading = readLevelText(text, {});
    return reading.board() != nullptr && writeDigits(*reading.board()) == text;
}

std::string sealed(std::string_view markup) {
    return std::string(markup) + sealOf(markup);
}

bool isSealed(std::string_view text) {
    const std::size_t length = sealOf({}).size();
    return text.size() >= length && text.ends_with(sealOf(text.substr(0, text.size() - length)));
}

}  // namespace clew::cli
