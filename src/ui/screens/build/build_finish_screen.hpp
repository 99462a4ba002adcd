#pragma once

#include <string>

#include "ui/screens/build/build_map.hpp"
#include "ui/screens/level/finish_card.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/screen.hpp"

namespace clew {

/// The stars and the verdict, under the build that earned them.
class BuildFinishScreen : public Screen {
public:
    BuildFinishScreen(Context& context, const BuildSession& session);

    std::string title() const override;
    std::string scenery() const override { return session_.keeper().source().scenery(); }
    std::optional<std::string_view> address() const override { return std::nullopt; }
    void leave() override { context().shell.closeActivities(); }
    void compose(Ui& ui) override;
    void tick() override { landing_.tick(context(), session_.stars()); }

private:
    const BuildSession& session_;
    BuildMap map_;
    StarLanding landing_;
};

}  // namespace clew
