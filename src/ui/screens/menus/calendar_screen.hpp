#pragma once

#include <string>

#include "game/library/daily.hpp"
#include "ui/shell/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {

/// The daily puzzles, a month at a time, with the chosen day's result beside them.
class CalendarScreen : public Screen {
public:
    explicit CalendarScreen(Context& context);
    /// Closes the puzzle that is open, and shows the calendar.
    static void returnTo(Context& context);

    std::string title() const override { return "Daily puzzle"; }
    std::optional<std::string_view> address() const override { return "#calendar"; }
    void compose(Ui& ui) override;
    void onShown() override;
    void onOutdated() override { onShown(); }
    bool showsDate() const override { return true; }

private:
    void composeMonth(Ui& ui, Rect rect);
    void composeDay(Ui& ui, Rect cell, Date date);
    void composeResult(Ui& ui, Rect rect);
    void turnMonth(int step);
    /// Today, unless a link has brought a later day's puzzle.
    Date lastDay() const;

    Moment now_;
    Date chosen_;
    Diary diary_;
};

/// Copies a line about a day that is in the diary.
Button shareButton(Context& context, Date date);

}  // namespace clew
