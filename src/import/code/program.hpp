#pragma once

#include <map>
#include <span>
#include <string>

#include "base/reporter.hpp"
#include "import/code/tables.hpp"
#include "import/code/tokens.hpp"
#include "maze/grid.hpp"

namespace clew {

/// The code around a table.
class Program {
public:
    explicit Program(const Table& table);

    /// Whether it is more than the table's declaration.
    bool doesMore() const { return doesMore_; }
    /// Returns false, after an error, where it may make another maze than the `grid` that is written out.
    bool check(const Grid& grid, std::span<const std::string> walls, Reporter& reporter) const;

private:
    CodeToken at(std::size_t place) const { return place < tokens_.size() ? tokens_[place] : CodeToken(); }
    std::size_t afterSubscripts(std::size_t name) const;
    bool addsTo(std::size_t name) const;
    std::optional<std::string_view> valueAt(std::size_t place, bool followsNames = true) const;
    std::optional<Cell> subscriptsOf(std::size_t name, bool followsNames) const;

    std::vector<CodeToken> tokens_;
    /// Where the table is given its name.
    std::size_t named_ = 0;
    bool hasStrings_;
    bool doesMore_ = false;
    /// Where each name is given a value.
    std::multimap<std::string_view, std::size_t> values_;
};

}  // namespace clew
