#include "game/session/session.hpp"

namespace clew {

void Session::catchUp() {
    save();
    keeper_.reread();
    if (!record().unfinished.empty() && record().unfinished != keeper_.known()) takeUpSavedRun();
}

}  // namespace clew
