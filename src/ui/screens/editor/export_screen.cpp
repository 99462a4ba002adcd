#include "ui/screens/editor/export_screen.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "notation/level_text.hpp"
#include "platform/files.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

void ExportScreen::compose(Ui& ui) {
    Rect inside = popupFrame(ui.canvas(), title(), 380, 200);
    const bool isPng = options_.format == RenderFormat::Png;
    chooser(ui, inside.takeTop(44, 4), {"format", "Format"}, isPng ? "PNG" : "SVG",
            [this, isPng](int) { options_.format = isPng ? RenderFormat::Svg : RenderFormat::Png; });
    constexpr std::array answers{"The level alone", "Solver's search", "Shortest route"};
    const auto answer = static_cast<std::size_t>(options_.answer);
    chooser(ui, inside.takeTop(44, 4), {"answer", "Shows"}, answers[answer],
            [this, answer, count = answers.size()](int step) {
                options_.answer = static_cast<RenderOptions::Answer>(cycled(answer, step, count));
            });
    toggle(ui, inside.takeTop(44, 4), {"print", "Black on white, to print"}, options_.print,
           [this](bool on) { options_.print = on; });
    Rect row = inside.takeBottom(ui.canvas().control());
    std::vector<Button> buttons{{"export", "Export…", [this] { chooseFile(); }, Button::Kind::Primary},
                                {"cancel", "Cancel", [this] { goBack(); }}};
    if (Page* page = context().machine.page) {
        const auto download = [this, page] {
            page->download(suggestion_.filename().string() + ".maze", writeLevel(level_));
            goBack();
        };
        buttons.insert(buttons.begin(), {"level-file", "The level's file", download});
    }
    buttonRow(ui, row, buttons, Align::Right);
}

void ExportScreen::chooseFile() {
    const auto choose = [this](const std::filesystem::path& file) {
        if (!FileStamp::of(file)) return write(file);
        askToOverwrite(context(), file, "{} already exists.", [this, file] { write(file); });
    };
    const std::string name =
        suggestion_.filename().string() + (options_.format == RenderFormat::Png ? ".png" : ".svg");
    if (context().machine.page != nullptr) return write(name);
    context().shell.open<FilePicker>(FilePicker::Spec{
        .title = title(), .folder = suggestion_.parent_path(), .fileName = name, .choose = choose});
}

void ExportScreen::write(const std::filesystem::path& file) {
    const auto fail = [this](const std::string& why) {
        showProblem(context(), "The picture was not made", asSentence(why));
    };
    auto planned = Rendering::plan(context().host.installation.assets, level_, options_);
    if (!planned) return fail(planned.error());

    context().waiting.on("Drawing the picture…", Rendering::drawing(std::move(*planned)),
                         [this, file, fail](const auto& drawn) {
                             if (!drawn) return fail(drawn.error());
                             if (Page* page = context().machine.page) {
                                 page->download(file.string(), drawn->bytes);
                             } else if (const Written written = writeFile(file, drawn->bytes); !written) {
                                 return fail(written.error().message);
                             }
                             context().shell.close();
                             context().toast(fmt::format("Exported {}", nameOfFile(file)));
                         });
}

}  // namespace clew
