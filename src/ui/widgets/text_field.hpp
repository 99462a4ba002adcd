#pragma once

#include <functional>
#include <string>

#include "ui/widgets/ui.hpp"

namespace clew {

/// One line of text in any script.
struct TextField {
    std::string id;
    /// It shows in the field while that is empty.
    std::string label;
    std::string text;
    std::function<void(std::string)> change;
    /// For Enter. Without it, Enter returns the focus to the screen's home.
    std::function<void()> submit;
    /// In bytes.
    std::size_t longest = 400;
};

void textField(Ui& ui, Rect rect, const TextField& field);

}  // namespace clew
