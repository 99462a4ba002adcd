#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/daily.hpp"

namespace clew {

/// Throws if the fields make no sense.
Diary decodeDiary(const nlohmann::json& fields);
void encodeDay(nlohmann::json& fields, Date date, const DayResult& result);

/// Adds a later result to what the diary has of its day, and returns the sum.
const DayResult& enter(Diary& diary, Date date, const DayResult& result);

}  // namespace clew
