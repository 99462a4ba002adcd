#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/draw/canvas.hpp"

namespace clew {
namespace {

/// No line shows more bytes than this, so a huge title costs no more than a long one.
constexpr std::size_t longestLine = 600;
constexpr float sizeStep = 0.5F;

}  // namespace

float Canvas::widthOf(std::string_view text, const TextStyle& style) {
    const int size = std::max(pixelsOf(sizeOf(style)), 1);
    text = text.substr(0, longestLine);
    const auto [entry, isNew] =
        widths_.try_emplace(fmt::format("{} {} {}", size, static_cast<int>(style.face), text));
    if (isNew) entry->second = fonts_->width(printable(text), style.face, size);
    return static_cast<float>(entry->second) / scale_;
}

void Canvas::describe(std::string text, Rect place) {
    if (keepsWords) words_.push_back({std::move(text), place, false, true});
}

void Canvas::tell(std::string text) {
    if (keepsWords) words_.push_back({std::move(text), {}, true});
}

void Canvas::note(std::string_view text, Rect box, const TextStyle& style) {
    if (!keepsWords || style.isOnTile || trim(text).empty()) return;
    std::string plain(text.substr(0, 8 * longestLine));
    std::ranges::replace(plain, '\n', ' ');
    words_.push_back({printable(plain), box, style.isNews});
}

float Canvas::text(std::string_view text, Rect box, TextStyle style) {
    const float width = drawLine(text, box, style);
    box.x += (box.width - width) * static_cast<float>(style.align) / 2;
    note(text, box.takeLeft(width), style);
    return width;
}

float Canvas::drawLine(std::string_view text, Rect box, TextStyle style) {
    std::string shown(text.substr(0, longestLine));
    for (const float least = std::max(0.8F * style.size, 11.0F) / metrics_.enlargement;
         !style.isUsers && style.size - sizeStep >= least && widthOf(shown, style) > box.width + 1;)
        style.size -= sizeStep;
    const bool isCut = widthOf(shown, style) > box.width + 1;
    if (onText) onText(text, isCut && !style.isUsers);
    if (isCut) {
        shown = shown.substr(0, fitting(shown, box.width - widthOf("…", style), style)) + "…";
    }
    const float width = widthOf(shown, style);
    if (!isPainting()) return width;

    const int size = std::max(pixelsOf(sizeOf(style)), 1);
    const Colour colour = art_[style.ink];
    const Cached& image =
        cached(fmt::format("text {} {} {} {}", size, static_cast<int>(style.face), colour.argb(), shown),
               [&] { return fonts_->render(printable(shown), style.face, size, colour.argb()); });
    const float slack = (box.width - width) * static_cast<float>(style.align) / 2;
    copy(image, pixelsOf(box.x + slack), pixelsOf(box.centre().y) - image.height / 2);
    return width;
}

std::size_t Canvas::fitting(std::string_view text, float width, const TextStyle& style) {
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= std::min(text.size(), longestLine); ++end) {
        if (end == text.size() || beginsCharacter(text[end])) ends.push_back(end);
    }
    const auto fits = [&](std::size_t end) { return widthOf(text.substr(0, end), style) <= width; };
    const auto tooWide = std::ranges::partition_point(ends, fits);
    return tooWide == ends.begin() ? 0 : *std::prev(tooWide);
}

std::vector<std::string> Canvas::wrap(std::string_view text, float width, const TextStyle& style) {
    constexpr std::size_t mostLines = 80;
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() < mostLines) {
        const std::string_view line = text.substr(0, text.find('\n'));
        std::size_t end = widthOf(line, style) <= width
                              ? line.size()
                              : std::max<std::size_t>(fitting(line, width, style), 1);
        std::size_t space = line.rfind(' ', end);
        // A place such as (3, 4) stays whole.
        if (space != std::string_view::npos && space > 2 && line[space - 1] == ',' &&
            isDigit(line[space - 2]) && space + 1 < line.size() && isDigit(line[space + 1]))
            space = line.rfind(' ', space - 1);
        if (end < line.size() && space != std::string_view::npos && space > 0) end = space;
        lines.emplace_back(line.substr(0, end));
        const bool atBreak = end < text.size() && (text[end] == ' ' || text[end] == '\n');
        text.remove_prefix(end + (atBreak ? 1 : 0));
    }
    return lines;
}

TextStyle Canvas::fitted(std::string_view text, Rect box, TextStyle style) {
    for (const float least = style.size / metrics_.enlargement;
         style.size > least &&
         static_cast<float>(wrap(text, box.width, style).size()) * lineHeight(style) > box.height + 1;)
        style.size -= sizeStep;
    return style;
}

float Canvas::paragraph(std::string_view text, Rect box, const TextStyle& wanted) {
    const TextStyle style = fitted(text, box, wanted);
    const float top = box.y;
    const std::vector<std::string> lines = wrap(text, box.width, style);
    for (auto line = lines.begin(); line != lines.end() && box.height >= lineHeight(style) - 1; ++line) {
        const Rect row = box.takeTop(lineHeight(style));
        const bool isCutShort = box.height < lineHeight(style) - 1 && line + 1 != lines.end();
        if (isCutShort && onText) onText(*line, !style.isUsers);
        drawLine(isCutShort ? *line + " …" : *line, row, style);
    }
    note(text, {box.x, top, box.width, box.y - top}, style);
    return box.y - top;
}

void Canvas::centredParagraph(std::string_view text, Rect box, TextStyle style) {
    style = fitted(text, box, style);
    style.align = Align::Centre;
    const float height = static_cast<float>(wrap(text, box.width, style).size()) * lineHeight(style);
    paragraph(text, box.middle(box.width, std::min(height, box.height)), style);
}

}  // namespace clew
