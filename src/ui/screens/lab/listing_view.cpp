#include "ui/screens/lab/listing_view.hpp"

#include <algorithm>
#include <span>

#include "ui/screens/lab/search_tables.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// Cuts its room from the top of `rect`. Where that is too low, it shows the lines around the lit ones.
void drawListing(Canvas& canvas, Rect& rect, std::span<const CodeListing::Line> lines,
                 const ShownSearch& backtracker) {
    // The top of the stack stays in view, unless that would leave only a scrap of the program.
    constexpr float stackRoom = 100;
    const float room = rect.height > 2.5F * stackRoom ? rect.height - stackRoom : rect.height;
    const auto longest =
        std::ranges::max_element(lines, {}, [](const auto& line) { return line.code.size(); });
    TextStyle style{.size = 13, .face = Face::Mono};
    const auto heightOf = [&](const TextStyle& text) { return std::round(canvas.lineHeight(text) * 0.97F); };
    while (style.size > 11.5F && heightOf(style) * static_cast<float>(lines.size()) > room)
        style.size -= 0.5F;
    while (style.size > 8 / canvas.metrics().enlargement &&
           canvas.widthOf(longest->code, style) > rect.width - 10)
        style.size -= 0.5F;
    const float height = heightOf(style);

    const auto isLit = [&](const CodeListing::Line& line) { return CodeListing::runs(line, backtracker); };
    const auto fitting =
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(room / height), 0, std::ssize(lines));
    // It shows the end where it can, so that it does not jump between a push and a pop.
    const auto first =
        std::min(std::ranges::find_if(lines, isLit) - lines.begin(), std::ssize(lines) - fitting);
    for (const CodeListing::Line& line : lines.subspan(first, fitting)) {
        Rect row = rect.takeTop(height);
        if (isLit(line)) canvas.fill(row, mix(canvas[Ink::Panel], canvas[Ink::Player], 0.22));
        canvas.fill(row.takeLeft(3, 3), canvas[isLit(line) ? Ink::Player : Ink::Panel]);
        const std::string_view code = line.code;
        const std::size_t comment = std::min(code.find_first_of("#/"), code.size());
        style.ink = Ink::Text;
        row.takeLeft(canvas.text(code.substr(0, comment), row, style));
        style.ink = Ink::Muted;
        canvas.text(code.substr(comment), row.inset(-1, 0), style);
    }
}

}  // namespace

void ListingView::compose(Ui& ui, Context& context, Rect rect, const ShownSearch& backtracker) {
    Canvas& canvas = ui.canvas();
    // The explicit stack keeps no note of the moves tried, so it cannot do without its marks.
    const bool unmarks = backtracker.board().hasSolidThread();
    choice_.isRecursive |= unmarks;
    const std::tuple wanted(choice_, backtracker.plan().strategy, unmarks);
    if (std::exchange(loaded_, wanted) != wanted)
        program_ = CodeListing::load(context.host.installation.assets, choice_, backtracker.plan().strategy,
                                     unmarks);
    if (!program_) return canvas.centredParagraph(program_.error(), rect, {.ink = Ink::Error});

    composeChoice(ui, context, rect.takeTop(canvas.metrics().lab.tab, 8), unmarks);
    if (!backtracker.board().isPlain()) {
        canvas.paragraph(
            "The program knows only walls. On this level Clew runs it on whole moves and positions.",
            rect.takeBottom(canvas.metrics().isLow ? 42 : 36, 2).inset(6, 0),
            {.size = 12, .ink = Ink::Muted});
    }
    drawListing(canvas, rect, program_->shown(), backtracker);
    rect.takeTop(10);
    (choice_.isRecursive ? drawCalls : drawMemory)(canvas, rect, backtracker);
}

void ListingView::composeChoice(Ui& ui, Context& context, Rect row, bool isOnlyRecursive) {
    const auto copy = [this, &context] {
        context.copy(program_->whole(),
                     "Copied the whole program. It reads bare digits from standard input.");
    };
    if (ui.canvas().metrics().showsAsides)
        button(ui, row.takeRight(52, 4),
               {.id = "copy-program", .label = "Copy", .action = copy, .tooltip = "Copy the whole program"});
    if (!isOnlyRecursive)
        chooser(ui, row.takeLeft(row.width * 0.56F, 4),
                {.id = "program-form", .label = "Program", .hidesLabel = true},
                choice_.isRecursive ? "Recursive" : "Explicit stack",
                [this](int /*step*/) { choice_.isRecursive = !choice_.isRecursive; });
    chooser(ui, row, {.id = "language", .label = "Language", .hidesLabel = true},
            formOf(choice_.language).label, [this](int step) {
                choice_.language = static_cast<Language>(
                    cycled(static_cast<std::size_t>(choice_.language), step, languageCount));
            });
}

}  // namespace clew
