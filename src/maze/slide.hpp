#pragma once

namespace clew {

/// Where a move ends: it goes on until it is off the ice or something blocks it. `next` gives the place one
/// tile on, or the same place where that is blocked.
template <class Place, class Next, class IsIce>
[[gnu::always_inline]] inline Place slide(Place at, Next next, IsIce isIce) {
    do {
        const Place ahead = next(at);
        if (ahead == at) break;
        at = ahead;
    } while (isIce(at));
    return at;
}

}  // namespace clew
