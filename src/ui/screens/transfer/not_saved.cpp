#include "ui/screens/transfer/not_saved.hpp"

#include "ui/screens/transfer/progress_file.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

void notSavedSign(Ui& ui, Rect strip, Context& context) {
    Canvas& canvas = ui.canvas();
    const Ui::State state = ui.add({.id = "not-saved",
                                    .rect = strip,
                                    .activate = [&context] { exportProgress(context); },
                                    .focusable = false});
    canvas.fill(strip, mix(canvas[Ink::Warning], canvas[Ink::Text], state.hovered ? 0.12 : 0));
    Rect row = strip.middle(std::min(260.0F, strip.width - 8), strip.height);
    const TextStyle style{.size = 15, .ink = Ink::Page, .face = Face::Bold};
    const Rect button = row.takeRight(156).inset(0, 6);
    canvas.text("Not saved", row, style);
    canvas.rounded(button, cornerRadius, canvas[Ink::Page]);
    canvas.text("Export progress", button, {14, Ink::Text, Face::Bold, Align::Centre});
}

void askToQuit(Context& context) {
    context.shell.askToCloseAll([&context] {
        constexpr const char* question = "Your progress is not saved";
        const auto quit = [&context] { context.shell.quit(); };
        context.shell.top().save();
        context.saves.writes().drain();
        // To ask again is to insist.
        if (!context.saves.writes().isBehind() || context.shell.top().title() == question) return quit();
        context.shell.open<Dialog>(
            Dialog::Spec{.title = question,
                         .body = "What could not be saved is lost if you quit. Export it to a file somewhere "
                                 "else, and import that later.",
                         .choices = {{"export", "Export progress", [&context] { exportProgress(context); }},
                                     {"quit", "Quit anyway", quit}}});
    });
}

}  // namespace clew
