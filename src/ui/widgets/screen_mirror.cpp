#include "ui/widgets/screen_mirror.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace clew {
namespace {

/// The words of a screen, which widgets take as their labels.
class LooseWords {
public:
    explicit LooseWords(std::vector<Wording> words) : words_(std::move(words)) {
        for (const Wording& summary : words_) {
            for (Wording& word : words_) {
                if (summary.isSummary && !word.isSummary && summary.place.contains(word.place.centre()))
                    word.text.clear();
            }
        }
    }

    /// Takes those in a place, as one text in reading order.
    std::string take(Rect place) {
        std::vector<Wording*> inside;
        for (Wording& word : words_) {
            if (!word.text.empty() && !word.isNews && place.contains(word.place.centre()))
                inside.push_back(&word);
        }
        std::ranges::stable_sort(inside, {}, [](const Wording* word) {
            return std::pair(std::lround(word->place.centre().y), word->place.x);
        });
        std::string text;
        for (Wording* word : inside)
            text.append(text.empty() ? "" : ", ").append(std::exchange(word->text, {}));
        return text;
    }

    const Wording& operator[](std::size_t nth) const { return words_[nth]; }

private:
    std::vector<Wording> words_;
};

std::vector<MirrorNode> nodesOf(const Widget& widget, const Ui& ui, LooseWords& words) {
    const Canvas& canvas = ui.canvas();
    std::vector<MirrorNode> nodes{{.id = widget.id,
                                   .purport = widget.purport,
                                   .label = widget.label,
                                   .value = printable(widget.value),
                                   .help = widget.tooltip,
                                   .place = canvas.toPixels(widget.rect),
                                   .isOn = widget.isOn,
                                   .isEnabled = widget.activate || widget.onPointer,
                                   .hasFocus = &widget == ui.focused()}};
    for (const WidgetPart& part : widget.parts) {
        nodes.push_back({.id = part.id,
                         .purport = widget.purport == Purport::List ? Purport::Row : Purport::Button,
                         .label = part.label.empty() ? words.take(part.rect) : part.label,
                         .place = canvas.toPixels(part.rect),
                         .isOn = part.isChosen});
    }
    MirrorNode& own = nodes.front();
    // What is written over a map is no label of it.
    if (std::string shown = widget.purport == Purport::Board ? "" : words.take(widget.rect);
        own.label.empty())
        own.label = shown.empty() ? std::exchange(own.help, {}) : std::move(shown);
    if (own.help == own.label) own.help.clear();
    return nodes;
}

}  // namespace

std::vector<MirrorNode> mirrorOf(const Ui& ui, const std::string& title) {
    const Canvas& canvas = ui.canvas();
    LooseWords words(canvas.words());
    std::vector<std::vector<MirrorNode>> widgets;
    for (const Widget& widget : ui.widgets()) widgets.push_back(nodesOf(widget, ui, words));

    std::vector<MirrorNode> nodes{
        {.purport = Purport::Heading, .label = printable(title), .place = {0, 0, 1, 1}}};
    std::size_t next = 0;
    for (std::size_t nth = 0; nth <= canvas.words().size(); ++nth) {
        for (; next < widgets.size() && ui.widgets()[next].wordsBefore <= nth; ++next)
            std::ranges::move(widgets[next], std::back_inserter(nodes));
        const std::string text(nth < canvas.words().size() ? trim(words[nth].text) : "");
        if (text.empty() || text == nodes.front().label || text == nodes.back().label) continue;
        nodes.push_back({.label = text, .place = canvas.toPixels(words[nth].place)});
    }
    return nodes;
}

void ScreenMirror::update(Page& page, const Ui& ui, const std::string& title) {
    if (std::vector<MirrorNode> nodes = mirrorOf(ui, title); nodes != nodes_)
        page.mirror(nodes_ = std::move(nodes));
    std::vector<std::string> news{nodes_[0].label};
    for (const Wording& word : ui.canvas().words()) {
        if (word.isNews) news.push_back(word.text);
    }
    std::string speech;
    for (const std::string& line : news) {
        const std::string_view words = trim(line);
        if (!words.empty() && std::ranges::count(news_, line) == 0)
            speech.append(words).append(contains(".!?", words.back()) ? " " : ". ");
    }
    news_ = std::move(news);
    if (!speech.empty()) page.speak(std::string(trim(speech)));
}

}  // namespace clew
