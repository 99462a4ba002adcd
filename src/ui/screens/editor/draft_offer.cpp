#include "ui/screens/editor/draft_offer.hpp"

#include <fmt/format.h>

#include "ui/screens/editor/editor_screen.hpp"
#include "ui/shell/dialog.hpp"

namespace clew {

void DraftOffer::tick(Context& context) {
    if (!std::exchange(hasLooked_, true)) {
        looking_ =
            DraftSlot::findAbandoned(context.saves, context.workers, context.myLevels(),
                                     [this](DraftSlot::Abandoned found) { found_ = std::move(found); });
    }
    if (!found_) return;
    const auto draft = std::make_shared<DraftSlot::Abandoned>(*std::exchange(found_, std::nullopt));
    const std::string name = LevelSource{.file = draft->file}.title(draft->level.header);
    context.shell.open<Dialog>(Dialog::Spec{
        .title = "Restore your unsaved work?",
        .body = name.empty() ? "Clew ended while an untitled level had unsaved changes in the editor."
                             : fmt::format("Clew ended while {} had unsaved changes in the editor.", name),
        .choices = {{"restore", "Restore", [&context, draft] { EditorScreen::restore(context, *draft); }},
                    {"discard", "Discard", [draft] { draft->slot.discard(); }}},
        .cancel = "Not now"});
}

}  // namespace clew
