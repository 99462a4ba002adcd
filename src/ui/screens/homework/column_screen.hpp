#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "classroom/csv.hpp"
#include "ui/shell/screen.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// Asks which columns of a class list hold the names. It closes itself before `choose` runs.
class ColumnScreen : public Screen {
public:
    /// Is given them as `readClassList` takes them.
    using Choose = std::function<void(std::span<const std::string>)>;

    ColumnScreen(Context& context, std::vector<CsvRow> sample, Choose choose);

    std::string title() const override { return "Which hold the names?"; }
    void compose(Ui& ui) override;

private:
    void submit();

    std::vector<CsvRow> sample_;
    Choose choose_;
    std::set<std::size_t> chosen_;
    bool hasHeadings_ = true;
    ListState columns_;
};

}  // namespace clew
