#include "ui/screens/editor/size_screen.hpp"

#include <fmt/core.h>

#include "game/words.hpp"
#include "ui/screens/dialog.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {

SizeScreen::SizeScreen(Shell& shell, GridSize size, std::function<void(GridSize)> apply)
    : Screen(shell, Role::Popup),
      width_(std::to_string(size.cols)),
      height_(std::to_string(size.rows)),
      apply_(std::move(apply)) {
    focus() = {.widget = "Width", .allSelected = true};
}

std::optional<GridSize> SizeScreen::typedSize() const {
    const std::size_t cols = parseCount(trim(width_)).value_or(0);
    const std::size_t rows = parseCount(trim(height_)).value_or(0);
    if (std::min(rows, cols) < 1 || std::max(rows, cols) > maxSide) return std::nullopt;
    return GridSize{static_cast<int>(rows), static_cast<int>(cols)};
}

void SizeScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    Rect inside = popupFrame(canvas, title(), 380, 190);
    const auto size = typedSize();
    const auto resize = [this, size] {
        if (!size) return;
        shell().close();
        apply_(*size);
    };
    const auto side = [&](const std::string& label, std::string& text) {
        Rect row = inside.takeTop(38, 8);
        canvas.text(label, row.takeLeft(80), {.size = 15});
        const auto nudge = [&text](int by) {
            const auto now = static_cast<int>(std::min<std::size_t>(parseCount(text).value_or(0), maxSide));
            text = std::to_string(std::clamp(now + by, 1, maxSide));
        };
        textField(ui, row.takeLeft(row.width - 92, 8),
                  {label, text, [&text](std::string typed) { text = std::move(typed); }, resize});
        button(ui, row.takeLeft(38, 8),
               {.label = "−", .action = [nudge] { nudge(-1); }, .id = label + " less"});
        button(ui, row, {.label = "+", .action = [nudge] { nudge(1); }, .id = label + " more"});
    };
    side("Width", width_);
    side("Height", height_);
    canvas.text(fmt::format("From 1 to {} tiles. The top left stays in place.", grouped(maxSide)),
                inside.takeTop(30), {.ink = size ? Ink::Muted : Ink::Error});
    Rect row = inside.takeBottom(38);
    buttonRow(ui, row,
              std::array{Button{"Resize", size ? resize : Callback(), Button::Kind::Primary},
                         Button{"Cancel", [this] { goBack(); }}},
              Align::Right);
}

}  // namespace clew
