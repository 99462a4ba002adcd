#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/library/daily.hpp"

namespace clew {

/// Throws if the fields make no sense.
Diary decodeDiary(const nlohmann::json& fields);
void encodeDiary(nlohmann::json& fields, const Diary& diary);

/// Adds later results to what the diary has of their days.
void addLater(Diary& diary, const Diary& later);
/// The same for results from another machine, whose first tries may be the earlier ones.
void addFromElsewhere(Diary& diary, const Diary& other);

}  // namespace clew
