#include "ui/screens/play/play_voice.hpp"

#include <fmt/format.h>

namespace clew {

void PlayVoice::offerCommands(Ui& ui, const Play& play, Camera& camera) {
    if (!ui.canvas().keepsWords) return;
    ui.offer(Command::SayAgain, [this] {
        news_.reset();
        isUnderWay_ = false;
        isAgain_ = !isAgain_;
    });
    ui.offer(Command::LookAround, [this, &play] {
        cursor_ = cursor_ ? std::nullopt : std::optional(play.board().cell(play.run().position()));
        news_.reset();
        isUnderWay_ = true;
    });
    if (!cursor_) return;
    ui.offer(Command::Back, ui.offered(Command::LookAround));
    for (const Direction way : allDirections) {
        ui.offer(towards(Command::WalkUp, way), [this, &play, &camera, way] {
            if (play.board().grid().contains(neighbour(*cursor_, way))) cursor_ = neighbour(*cursor_, way);
            camera.reveal(spotOf(*cursor_));
            isAgain_ = !isAgain_;
        });
    }
}

Widget PlayVoice::describing(Widget map, const Ui& ui) {
    using enum Command;
    if (!ui.canvas().keepsWords) return map;
    map.purport = Purport::Board;
    map.label = fmt::format("The maze. The arrows walk, {} looks around, and {} says where you are.",
                            ui.keys().keyNameOf(LookAround), ui.keys().keyNameOf(SayAgain));
    map.parts = ui.partsFor({WalkUp, WalkDown, WalkLeft, WalkRight, LookAround, SayAgain}, map.rect);
    return map;
}

void PlayVoice::compose(Ui& ui, const Play& play, const Camera& camera) {
    Canvas& canvas = ui.canvas();
    if (!canvas.keepsWords) return;
    if (!play.board().grid().contains(cursor_.value_or(Cell()))) cursor_.reset();
    const std::string words = cursor_       ? lookAt(play, *cursor_)
                              : isUnderWay_ ? standingInWords(play, news_)
                                            : levelInWords(play) + ' ' + standingInWords(play, news_);
    canvas.tell(isAgain_ ? words + ' ' : words);
    if (cursor_) canvas.outline(camera.rectOf(*cursor_, *cursor_).inset(-1), 6, 3, canvas[Ink::Text]);
}

void PlayVoice::hear(Session::News news) {
    cursor_.reset();
    news_ = news;
    isUnderWay_ = true;
    isAgain_ = !isAgain_;
}

std::string PlayVoice::status(const Ui& ui) const {
    return cursor_
               ? fmt::format("You are looking around. {} walks on.", ui.keys().keyNameOf(Command::LookAround))
               : "";
}

}  // namespace clew
