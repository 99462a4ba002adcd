#include "import/read_as.hpp"

#include <algorithm>

#include "notation/level_text.hpp"

namespace clew::test {

std::string rowsIn(std::string_view text, const ReadOptions& options) {
    const Reading reading = readLevelText(text, "f", options);
    if (reading.board() == nullptr) return "refused: " + render(reading.diagnostics);
    std::string rows = writeGrid(reading.board()->grid());
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    return rows;
}

std::string messagesFor(std::string_view text, const ReadOptions& options) {
    return render(readLevelText(text, "f", options).diagnostics);
}

std::string refusalOf(std::string_view text, const ReadOptions& options) {
    const Reading reading = readLevelText(text, "f", options);
    return reading.board() != nullptr ? "accepted" : render(reading.diagnostics);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace clew::test
