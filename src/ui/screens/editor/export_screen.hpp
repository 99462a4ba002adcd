#pragma once

#include "art/rendering.hpp"
#include "ui/shell/context.hpp"

namespace clew {

/// Asks how to draw a level as a picture, and where to put it.
class ExportScreen : public Screen {
public:
    /// `suggestion` is a path without an extension.
    ExportScreen(Context& context, Level level, std::filesystem::path suggestion)
        : Screen(context, Role::Popup), level_(std::move(level)), suggestion_(std::move(suggestion)) {}

    std::string title() const override { return "Export a picture"; }
    void compose(Ui& ui) override;

private:
    void chooseFile();
    void write(const std::filesystem::path& file);

    Level level_;
    std::filesystem::path suggestion_;
    RenderOptions options_;
};

}  // namespace clew
