#include "ui/screens/homework/column_screen.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

ColumnScreen::ColumnScreen(Context& context, std::vector<CsvRow> sample, Choose choose)
    : Screen(context, Role::Popup), sample_(std::move(sample)), choose_(std::move(choose)) {
    hasHeadings_ = std::ranges::none_of(sample_[0].cells,
                                        [](const std::string& cell) { return parseCount(cell).has_value(); });
    focus().widget = "columns";
}

void ColumnScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 560, 360, 210);
    Rect buttons = inside.takeBottom(canvas.control(), 8);
    const Rect headings = inside.takeBottom(canvas.control(), 8);
    const auto drawRow = [&](std::size_t place, Rect row) {
        const Rect box = row.takeLeft(18, 10).middle(18, 18);
        canvas.outline(box, 4, 2, canvas[Ink::Muted]);
        if (chosen_.contains(place)) canvas.rounded(box.inset(4), 2, canvas[Ink::Player]);
        const int count = canvas.metrics().stacks ? 2 : 3;
        for (int nth = 0; nth < std::min(count, static_cast<int>(sample_.size())); ++nth) {
            if (place < sample_[nth].cells.size())
                canvas.text(sample_[nth].cells[place], row.cell(nth, count, 1, 8),
                            {.face = nth == 0 && hasHeadings_ ? Face::Bold : Face::Regular, .isUsers = true});
        }
    };
    listBox(ui, inside, columns_,
            {.id = "columns",
             .label = "Columns",
             .count = static_cast<int>(sample_[0].cells.size()),
             .rowHeight = canvas.metrics().control.slim,
             .drawRow = drawRow,
             .onOpen = [this](std::size_t place) {
                 if (chosen_.erase(place) == 0) chosen_.insert(place);
             }});
    toggle(ui, headings, {"headings", "It has headings"}, hasHeadings_,
           [this](bool on) { hasHeadings_ = on; });
    closingButtons(ui, buttons, *this,
                   Button{"use", "Use these", chosen_.empty() ? Callback() : [this] { submit(); },
                          Button::Kind::Primary});
}

void ColumnScreen::submit() {
    std::vector<std::string> columns;
    for (const std::size_t place : chosen_)
        columns.push_back(hasHeadings_ ? sample_[0].cells[place] : std::to_string(place + 1));
    context().shell.close();
    choose_(columns);
}

}  // namespace clew
