#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

using Date = std::chrono::sys_days;

/// "2027-01-02".
std::string isoDate(Date date);
std::optional<Date> readIsoDate(std::string_view text);
/// "January 2027", and "2 January 2027".
std::string monthInWords(Date date);
std::string dateInWords(Date date);

/// How the player did on one day's puzzle.
struct DayResult {
    /// The first walk that finished, or the first build that the solver ran on.
    struct FirstTry {
        int stars = 0;
        std::size_t score = 0;
        bool aided = false;
    };

    FirstTry first;
    int stars = 0;
    /// It was finished on its own day, and so counts towards a streak.
    bool onTheDay = false;
};

using Diary = std::map<Date, DayResult>;

/// The days in a row, up to today or yesterday, whose puzzles were finished on the day.
std::size_t streakOf(const Diary& diary, Date today);

/// Such as "Minotaur, hard".
std::string kindOfDaily(Date date);

/// A line about a day in the diary. It has stars, and nothing that would help with the puzzle.
std::string lineToShare(const Diary& diary, Date date, Date today);

}  // namespace clew
