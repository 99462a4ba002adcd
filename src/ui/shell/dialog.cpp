#include "ui/shell/dialog.hpp"

#include <fmt/format.h>

namespace clew {

void Dialog::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const TextStyle style = spec_.monospace ? TextStyle{.size = 13, .face = Face::Mono, .isNews = true}
                                            : TextStyle{.size = 15, .ink = Ink::Muted, .isNews = true};
    const float width = popupWidth(canvas, spec_.monospace ? 880 : 500);
    const float text =
        static_cast<float>(canvas.wrap(spec_.body, width, style).size()) * canvas.lineHeight(style);
    Rect inside = popupFrame(canvas, spec_.title, width, text + 22 + canvas.control());

    std::vector<Button> buttons;
    for (const Choice& choice : spec_.choices) {
        const auto choose = [this, action = choice.action] {
            context().shell.close();
            action();
        };
        buttons.push_back(
            {choice.id, choice.label, choose, buttons.empty() ? Button::Kind::Primary : Button::Kind::Plain});
    }
    buttons.push_back({"cancel", spec_.cancel, [this] { goBack(); }});
    Rect row = inside.takeBottom(canvas.control(), 21);
    buttonRow(ui, row, buttons, Align::Right);
    canvas.paragraph(spec_.body, inside, style);
}

void showProblem(Context& context, std::string title, std::string body) {
    context.shell.open<Dialog>(
        Dialog::Spec{.title = std::move(title), .body = std::move(body), .cancel = "Close"});
}

void askToOverwrite(Context& context, const std::filesystem::path& file, std::string_view why,
                    Callback overwrite, std::optional<Dialog::Choice> other) {
    Dialog::Spec spec{.title = "Overwrite the file?",
                      .body = fmt::format(fmt::runtime(why), nameOfFile(file)),
                      .choices = {{"overwrite", "Overwrite", std::move(overwrite)}}};
    if (other) spec.choices.push_back(std::move(*other));
    context.shell.open<Dialog>(spec).focus().widget = "cancel";
}

float popupWidth(const Canvas& canvas, float wanted) {
    return std::min(wanted, canvas.bounds().width - 2 * canvas.metrics().popup.margin);
}

Rect popupFrame(Canvas& canvas, std::string_view heading, float width, float contentHeight,
                std::optional<float> leastHeight) {
    const float padding = canvas.metrics().popup.padding;
    constexpr float headingHeight = 44;
    canvas.needHeight(leastHeight.value_or(contentHeight) + headingHeight + 2 * padding + 16);
    const float height = std::min(contentHeight + headingHeight + 2 * padding, canvas.bounds().height - 16);
    const Rect box = canvas.bounds().middle(popupWidth(canvas, width) + 2 * padding, height);
    panel(canvas, box);
    Rect inside = box.inset(padding);
    Rect row = inside.takeTop(28, headingHeight - 28);
    row.takeLeft(canvas.text(heading, row, {.size = canvas.metrics().popup.headingText, .face = Face::Bold}),
                 16);
    frieze(canvas, row);
    return inside;
}

void closingButtons(Ui& ui, Rect& row, Screen& popup, std::optional<Button> main) {
    const auto close = [&popup] { popup.goBack(); };
    std::vector buttons{main.value_or(Button{"close", "Close", close})};
    buttons[0].kind = Button::Kind::Primary;
    if (main) buttons.push_back({"cancel", "Cancel", close});
    buttonRow(ui, row, buttons, Align::Right);
}

Rect menuFrame(Ui& ui, Screen& screen, std::string_view heading, std::span<const Button> buttons) {
    Canvas& canvas = ui.canvas();
    const auto& sizes = canvas.metrics().menu;
    const Rect room = canvas.bounds().inset(sizes.marginAcross, sizes.marginDown);
    Rect page = room.middle(std::min(room.width, sizes.width), std::min(room.height, 760.0F));
    Rect header = page.takeTop(canvas.control(), sizes.headerGap);
    button(ui, header.takeLeft(canvas.control(), sizes.backGap), backButton([&screen] { screen.goBack(); }));
    if (!buttons.empty()) buttonRow(ui, header, buttons, Align::Right);
    // A heading that is no screen's title is a file's name, and one beside several buttons is a pack's.
    header.takeLeft(canvas.text(heading, header,
                                {.size = sizes.headingText,
                                 .face = Face::Bold,
                                 .isUsers = heading != screen.title() || buttons.size() > 1}));
    frieze(canvas, header.inset(16, 0));
    return page;
}

}  // namespace clew
