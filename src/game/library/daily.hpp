#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

using Date = std::chrono::sys_days;

/// A time of day, and the time zone that the player is in.
struct Moment {
    std::chrono::sys_seconds utc;
    std::chrono::seconds zone{};

    Date today() const { return std::chrono::floor<std::chrono::days>(utc + zone); }
    /// The date in the far west: every earlier one is over everywhere on Earth.
    Date earliestDate() const { return Moment{utc, farWest}.today(); }
    /// The date in the far east.
    Date latestDate() const { return Moment{utc, farEast}.today(); }
    /// Until the player's date or the earliest one changes.
    std::chrono::seconds untilNewDate() const;

    static constexpr std::chrono::hours farWest{-12};
    static constexpr std::chrono::hours farEast{14};
};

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
        /// When the puzzle was opened for it. The epoch, where that was not kept.
        std::chrono::sys_seconds begun;

        friend bool operator==(const FirstTry&, const FirstTry&) = default;
    };

    FirstTry first;
    int stars = 0;
    /// It was begun before its date was over on Earth, and finished, and so counts towards a streak.
    bool onTheDay = false;
    /// The best stars were won with help.
    bool aided = false;

    friend bool operator==(const DayResult&, const DayResult&) = default;
};

using Diary = std::map<Date, DayResult>;

/// The most days in a row that count, of the rows that can still grow. It is the same in every time zone.
std::size_t streakOf(const Diary& diary, Moment now);

/// Such as "Minotaur, hard".
std::string kindOfDaily(Date date);

/// A line about a day in the diary. It has stars, and nothing that would help with the puzzle.
std::string lineToShare(const Diary& diary, Date date, Moment now);

}  // namespace clew
