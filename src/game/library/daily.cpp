#include "game/library/daily.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "generators/recipe.hpp"

namespace clew {
namespace {

std::string starsInText(int earned) {
    return std::array{"☆☆☆", "★☆☆", "★★☆", "★★★"}[earned];
}

std::size_t daysInARowUpTo(const Diary& diary, Date last) {
    Date date = last;
    while (diary.contains(date) && diary.at(date).onTheDay) date -= std::chrono::days(1);
    return (last - date).count();
}

}  // namespace

std::chrono::seconds Moment::untilNewDate() const {
    return std::min<std::chrono::sys_seconds>(today() - zone, earliestDate() - farWest) +
           std::chrono::days(1) - utc;
}

std::string isoDate(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                       static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

std::optional<Date> readIsoDate(std::string_view text) {
    if (text.size() != std::string_view("2027-01-02").size()) return std::nullopt;
    const auto number = [&](std::size_t at, std::size_t digits) {
        return static_cast<int>(parseCount(text.substr(at, digits)).value_or(0));
    };
    const auto date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

std::string monthInWords(Date date) {
    constexpr std::array names{"January", "February", "March",     "April",   "May",      "June",
                               "July",    "August",   "September", "October", "November", "December"};
    const std::chrono::year_month_day parts(date);
    return fmt::format("{} {}", names[static_cast<unsigned>(parts.month()) - 1],
                       static_cast<int>(parts.year()));
}

std::string dateInWords(Date date) {
    return fmt::format("{} {}", static_cast<unsigned>(std::chrono::year_month_day(date).day()),
                       monthInWords(date));
}

std::size_t streakOf(const Diary& diary, Moment now) {
    std::size_t streak = 0;
    for (auto day = diary.lower_bound(now.earliestDate() - std::chrono::days(1)); day != diary.end(); ++day)
        streak = std::max(streak, daysInARowUpTo(diary, day->first));
    return streak;
}

std::string kindOfDaily(Date date) {
    const Recipe recipe = dailyRecipe(date);
    return capitalised(fmt::format("{}, {}", infoOf(recipe.style).name, nameOf(recipe.difficulty)));
}

std::string lineToShare(const Diary& diary, Date date, Moment now) {
    const DayResult& result = diary.at(date);
    std::string line = fmt::format("Clew {} · {} · first try {}", isoDate(date), kindOfDaily(date),
                                   starsInText(result.first.stars));
    if (result.first.aided) line += " with help";
    if (result.stars > result.first.stars)
        line += fmt::format(
            fmt::runtime(result.aided && !result.first.aided ? " · best {} with help" : " · best {}"),
            starsInText(result.stars));
    if (const std::size_t streak = daysInARowUpTo(diary, date); date >= now.earliestDate() && streak > 1)
        line += fmt::format(" · {} days in a row", streak);
    return line;
}

}  // namespace clew
