#include "game/storage/diary.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include <nlohmann/json.hpp>

#include "game/storage/fields.hpp"

namespace clew {

Diary decodeDiary(const nlohmann::json& fields) {
    Diary diary;
    const nlohmann::json days = fields.value("days", nlohmann::json::object());
    for (const auto& [name, day] : days.items()) {
        const nlohmann::json& first = day.at("first");
        DayResult result{
            {wholeIn<int>(first, "stars"), wholeIn<std::size_t>(first, "score"), first.at("aided")},
            wholeIn<int>(day, "stars"),
            day.at("on_the_day"),
            day.value("aided", first.at("aided").get<bool>())};
        if (first.contains("begun"))
            result.first.begun += std::chrono::seconds(wholeIn<std::int64_t>(first, "begun"));
        const auto date = readIsoDate(name);
        if (!date || std::max(result.stars, result.first.stars) > 3) throw std::invalid_argument(name);
        diary[*date] = result;
    }
    return diary;
}

void encodeDiary(nlohmann::json& fields, const Diary& diary) {
    for (const auto& [date, result] : diary) {
        const auto& [stars, score, aided, begun] = result.first;
        nlohmann::json& day = fields["days"][isoDate(date)];
        day = {{"first", {{"stars", stars}, {"score", score}, {"aided", aided}}},
               {"stars", result.stars},
               {"on_the_day", result.onTheDay},
               {"aided", result.aided}};
        if (const auto seconds = begun.time_since_epoch().count(); seconds > 0)
            day["first"]["begun"] = static_cast<std::uint64_t>(seconds);
    }
}

void addLater(Diary& diary, const Diary& later) {
    for (const auto& [date, result] : later) {
        DayResult& sum = diary.try_emplace(date, result).first->second;
        if (std::pair(result.stars, !result.aided) > std::pair(sum.stars, !sum.aided))
            sum.aided = result.aided;
        sum.stars = std::max(sum.stars, result.stars);
        sum.onTheDay |= result.onTheDay;
    }
}

void addFromElsewhere(Diary& diary, const Diary& other) {
    // Without times, a try on the day came before one that was not, and a worse before a better.
    const auto age = [](const DayResult& day) {
        return std::tuple(day.first.begun, !day.onTheDay, day.first.stars);
    };
    for (const auto& [date, result] : other) {
        if (const auto own = diary.find(date); own != diary.end() && age(result) < age(own->second))
            own->second.first = result.first;
    }
    addLater(diary, other);
}

}  // namespace clew
