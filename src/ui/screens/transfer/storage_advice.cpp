#include "ui/screens/transfer/storage_advice.hpp"

#include "ui/screens/transfer/progress_file.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {
namespace {

using Installing = Page::Installing;

Dialog::Spec adviceOnKeeping(Context& context, Page& page) {
    Dialog::Spec spec{
        .title = "Keep your progress safe",
        .body = page.installing() == Installing::Apart
                    ? "Safari deletes your progress after a week away. Export it, add Clew to your Home "
                      "Screen, and import it there: an installed Clew begins empty, and then keeps it."
                    : "This browser may delete your progress if you stay away, or if it runs short of room. "
                      "An exported file can always bring it back.",
        .choices = {{"export", "Export", [&context] { exportProgress(context); }}},
        .cancel = "Not now"};
    if (page.installing() == Installing::Offered)
        spec.choices.push_back({"install", "Install", [&page] { page.install(); }});
    return spec;
}

Dialog::Spec adviceOnMoving(Context& context) {
    return {.title = "Have you played in Safari?",
            .body =
                "Your progress is still there. An installed Clew has storage of its own, so export it from "
                "Settings in Safari, and import it here.",
            .choices = {{"import", "Import", [&context] { askForProgress(context); }}},
            .cancel = "Start afresh"};
}

}  // namespace

void adviseOnStorage(Context& context) {
    Page& page = *context.machine.page;
    const bool isAtRisk = context.settings().hasProgress && page.isRefusedLastingStorage();
    if (context.settings().knowsOfStorage || context.waiting.isOn() ||
        context.shell.top().role() != Screen::Role::Menu)
        return;
    const bool isInstalledApart = page.installing() == Installing::DoneApart;
    if (!isAtRisk && !isInstalledApart) return;
    Settings settings = context.settings();
    settings.knowsOfStorage = true;
    context.saves.keep(settings);
    if (!isInstalledApart) context.shell.open<Dialog>(adviceOnKeeping(context, page));
    if (isInstalledApart && !context.saves.recent()) context.shell.open<Dialog>(adviceOnMoving(context));
}

}  // namespace clew
