#pragma once

#include <string>

#include "ui/screens/build/build_map.hpp"
#include "ui/shell/screen.hpp"

namespace clew {

/// The stars and the verdict, under the build that earned them.
class BuildFinishScreen : public Screen {
public:
    BuildFinishScreen(Context& context, const Builder& builder);

    std::string title() const override;
    std::string scenery() const override { return builder_.logbook().source().scenery(); }
    void compose(Ui& ui) override;

private:
    const Builder& builder_;
    BuildMap map_;
};

}  // namespace clew
