#include "ui/screens/editor/size_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {

SizeScreen::SizeScreen(Context& context, GridSize size, std::function<void(GridSize, Anchor)> apply)
    : Screen(context, Role::Popup),
      width_(std::to_string(size.cols)),
      height_(std::to_string(size.rows)),
      apply_(std::move(apply)) {
    focus() = {.widget = "side-0", .allSelected = true};
}

std::optional<GridSize> SizeScreen::typedSize() const {
    const std::size_t cols = parseCount(trim(width_)).value_or(0);
    const std::size_t rows = parseCount(trim(height_)).value_or(0);
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > static_cast<std::size_t>(context().largestSide()))
        return std::nullopt;
    return GridSize{static_cast<int>(rows), static_cast<int>(cols)};
}

void SizeScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const float height = canvas.control();
    Rect inside = popupFrame(canvas, title(), 380, 5 * height + 74);
    const auto size = typedSize();
    const auto resize = [this, size] {
        if (!size) return;
        context().shell.close();
        apply_(*size, anchor_);
    };
    const std::array<std::pair<std::string, std::string*>, 2> sides{
        {{"Width", &width_}, {"Height", &height_}}};
    Rect fields = inside.takeTop(2 * height + 8, 8);
    const Rect steppers = fields.takeRight(2 * height + 8, 8);
    for (int number = 0; const auto& [label, text] : sides) {
        Rect line = fields.takeTop(height, 8);
        canvas.text(label, line.takeLeft(line.width * 0.35F), {.size = 15});
        textField(ui, line,
                  {fmt::format("side-{}", number++), label, *text,
                   [field = text](std::string typed) { *field = std::move(typed); }, resize});
    }
    // For a controller, and after both fields so that Tab goes from one to the other.
    for (int i = 0; i < 4; ++i) {
        const auto nudge = [text = sides[i / 2].second, by = i % 2 * 2 - 1] {
            const auto now = static_cast<int>(std::min<std::size_t>(parseCount(*text).value_or(0), maxSide));
            *text = std::to_string(std::clamp(now + by, 1, maxSide));
        };
        button(ui, steppers.cell(i, 2, 2, 8), {fmt::format("step-{}", i), i % 2 == 0 ? "−" : "+", nudge});
    }
    const auto side = [&](const Caption& caption, int& anchor, std::array<const char*, 3> names) {
        chooser(ui, inside.takeTop(height, 8), caption, names[anchor],
                [&anchor](int step) { anchor = static_cast<int>(cycled(anchor, step, 3)); });
    };
    side({"across", "Width changes at"}, anchor_.col, {"the right", "both sides", "the left"});
    side({"down", "Height changes at"}, anchor_.row, {"the bottom", "both sides", "the top"});
    canvas.text(fmt::format("From 1 to {} tiles.", grouped(context().largestSide())), inside.takeTop(30),
                {.ink = size ? Ink::Muted : Ink::Error});
    Rect row = inside.takeBottom(height);
    closingButtons(ui, row, *this, Button{"resize", "Resize", size ? resize : Callback()});
}

}  // namespace clew
