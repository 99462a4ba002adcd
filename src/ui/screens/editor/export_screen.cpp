#include "ui/screens/editor/export_screen.hpp"

#include "formats/files.hpp"
#include "game/words.hpp"
#include "ui/screens/browser_screen.hpp"
#include "ui/screens/dialog.hpp"

namespace clew {

void ExportScreen::compose(Ui& ui) {
    Rect inside = popupFrame(ui.canvas(), title(), 380, 200);
    const bool isPng = options_.format == PictureFormat::Png;
    chooser(ui, inside.takeTop(40, 8), "Format", isPng ? "PNG" : "SVG",
            [this, isPng](int) { options_.format = isPng ? PictureFormat::Svg : PictureFormat::Png; });
    toggle(ui, inside.takeTop(40, 8), "With the solution", options_.solution,
           [this](bool on) { options_.solution = on; });
    toggle(ui, inside.takeTop(40, 8), "Black on white, to print", options_.print,
           [this](bool on) { options_.print = on; });
    Rect row = inside.takeBottom(38);
    buttonRow(ui, row,
              std::array{Button{"Export…", [this] { chooseFile(); }, Button::Kind::Primary},
                         Button{"Cancel", [this] { goBack(); }}},
              Align::Right);
}

void ExportScreen::chooseFile() {
    const auto choose = [this](const std::filesystem::path& file) {
        if (!FileStamp::of(file)) return write(file);
        askToOverwrite(shell(), file, "already exists.", [this, file] { write(file); });
    };
    const std::string name =
        suggestion_.filename().string() + (options_.format == PictureFormat::Png ? ".png" : ".svg");
    shell().open<BrowserScreen>(BrowserScreen::Spec{
        .title = title(), .folder = suggestion_.parent_path(), .fileName = name, .choose = choose});
}

void ExportScreen::write(const std::filesystem::path& file) {
    const auto fail = [this](const std::string& why) {
        showProblem(shell(), "The picture was not made", capitalised(why) + ".");
    };
    auto planned = Picture::plan(shell().host().installation.assets, level_, options_);
    if (!planned) return fail(planned.error());

    using Outcome = tl::expected<void, std::string>;
    const auto draw = [plan = std::make_shared<Picture>(std::move(*planned)),
                       file](Progress& progress) -> Outcome {
        const auto picture = plan->draw();
        if (!picture) return tl::unexpected(picture.error());
        if (progress.cancelled()) return {};
        return writeFile(file, *picture).map_error([](const FileError& error) { return error.message; });
    };
    shell().busy("Drawing the picture", draw, [this, file, fail](const Outcome& outcome) {
        if (!outcome) return fail(outcome.error());
        shell().close();
        shell().toast("Exported " + file.string());
    });
}

}  // namespace clew
