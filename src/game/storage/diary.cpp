#include "game/storage/diary.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "game/storage/fields.hpp"

namespace clew {

Diary decodeDiary(const nlohmann::json& fields) {
    Diary diary;
    const nlohmann::json days = fields.value("days", nlohmann::json::object());
    for (const auto& [name, day] : days.items()) {
        const nlohmann::json& first = day.at("first");
        const DayResult result{
            {wholeIn<int>(first, "stars"), wholeIn<std::size_t>(first, "score"), first.at("aided")},
            wholeIn<int>(day, "stars"),
            day.at("on_the_day")};
        const auto date = readIsoDate(name);
        if (!date || std::max(result.stars, result.first.stars) > 3) throw std::invalid_argument(name);
        diary[*date] = result;
    }
    return diary;
}

void encodeDay(nlohmann::json& fields, Date date, const DayResult& result) {
    const auto& [stars, score, aided] = result.first;
    fields["days"][isoDate(date)] = {{"first", {{"stars", stars}, {"score", score}, {"aided", aided}}},
                                     {"stars", result.stars},
                                     {"on_the_day", result.onTheDay}};
}

const DayResult& enter(Diary& diary, Date date, const DayResult& result) {
    DayResult& sum = diary.try_emplace(date, result).first->second;
    sum.stars = std::max(sum.stars, result.stars);
    sum.onTheDay |= result.onTheDay;
    return sum;
}

}  // namespace clew
