#include "ui/widgets/text_field.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <utf8.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "platform/machine.hpp"
#include "ui/widgets/controls.hpp"

namespace clew {
namespace {

/// Applies one event to a field's text and caret.
class LineEdit {
public:
    LineEdit(const TextField& field, const Ui& ui)
        : field_(field), ui_(&ui), focus_(&ui.focus()), text_(utf8::replace_invalid(field.text)) {}

    std::size_t caret() const {
        // An undo can change the text under the caret.
        return nextBoundary(text_, text_.size() - std::min(focus_->caretFromEnd, text_.size()));
    }
    const std::string& text() const { return text_; }

    std::size_t before(std::size_t at) const {
        auto place = text_.begin() + static_cast<std::ptrdiff_t>(at);
        if (at > 0) utf8::unchecked::prior(place);
        return place - text_.begin();
    }

    std::size_t after(std::size_t at) const { return nextBoundary(text_, at + 1); }

    void moveTo(std::size_t at) const {
        focus_->caretFromEnd = text_.size() - at;
        focus_->allSelected = false;
    }

    void insert(std::string_view typed) const {
        std::string line = utf8::replace_invalid(std::string(trimEnd(typed, "\r\n")));
        std::ranges::replace_if(
            line, [](char c) { return c == '\n' || c == '\t'; }, ' ');
        std::erase_if(line, [](unsigned char byte) { return byte < ' '; });
        if (line.size() + (focus_->allSelected ? 0 : text_.size()) <= field_.longest)
            return replace(caret(), caret(), line);
        ui_->refuse(fmt::format("That is too long: this field holds {} bytes.", grouped(field_.longest)));
    }

    std::vector<Offer> offers() const {
        const auto edit = std::make_shared<const LineEdit>(*this);
        const auto cut = [edit] {
            if (setClipboardText(edit->text_)) edit->replace(0, edit->text_.size(), "");
        };
        return {
            {Command::CaretLeft, [edit] { edit->moveTo(edit->before(edit->caret())); }},
            {Command::CaretRight, [edit] { edit->moveTo(edit->after(edit->caret())); }},
            {Command::CaretFirst, [edit] { edit->moveTo(0); }},
            {Command::CaretLast, [edit] { edit->moveTo(edit->text_.size()); }},
            {Command::DeleteBefore,
             [edit] { edit->replace(edit->before(edit->caret()), edit->caret(), ""); }},
            {Command::DeleteAfter, [edit] { edit->replace(edit->caret(), edit->after(edit->caret()), ""); }},
            {Command::SelectAll, [edit] { edit->focus_->allSelected = true; }},
            {Command::Copy, [edit] { setClipboardText(edit->text_); }},
            {Command::Cut, cut},
            {Command::Paste, [edit] { edit->insert(clipboardText()); }}};
    }

private:
    /// Replaces the bytes in a range, or everything if all is selected.
    void replace(std::size_t from, std::size_t to, std::string_view with) const {
        if (focus_->allSelected) {
            from = 0;
            to = text_.size();
        }
        moveTo(to);
        field_.change(std::string(text_).replace(from, to - from, with));
    }

    TextField field_;
    const Ui* ui_;
    Focus* focus_;
    std::string text_;
};

}  // namespace

void textField(Ui& ui, Rect rect, const TextField& field) {
    Canvas& canvas = ui.canvas();
    Focus& focus = ui.focus();
    const LineEdit edit(field, ui);
    const std::string_view text = edit.text();
    const Rect inside = rect.inset(10, 0);
    const bool hasFocus = focus.widget == field.id;

    // Text that is too long scrolls, to keep the caret in view.
    const std::size_t caret = hasFocus ? edit.caret() : 0;
    const auto widthBetween = [&canvas](std::string_view all, std::size_t from, std::size_t to) {
        return canvas.widthOf(all.substr(from, to - from), {});
    };
    std::size_t first = caret;
    while (first > 0 && widthBetween(text, edit.before(first), caret) < inside.width - 16)
        first = edit.before(first);

    const auto onPointer = [=](const Pointer& pointer) {
        if (pointer.kind != Pointer::Kind::Down) return false;
        std::size_t at = first;
        while (at < edit.text().size() && widthBetween(edit.text(), first, at) + 4 < pointer.at.x - inside.x)
            at = edit.after(at);
        edit.moveTo(at);
        return true;
    };
    const Ui::State state =
        ui.add({.id = field.id,
                .rect = rect,
                .activate = field.submit ? field.submit : [&focus] { focus.moveTo(focus.home); },
                .offers = edit.offers(),
                .onPointer = onPointer,
                .onText = [edit](std::string_view typed) { edit.insert(typed); },
                .onlyPresses = true,
                .purport = Purport::Field,
                .label = field.label,
                .value = edit.text()});
    if (state.focused) canvas.tell(printable(text));

    surface(canvas, rect, {false, state.focused}, canvas[Ink::Page]);
    canvas.outline(rect, cornerRadius, 1, canvas[state.hovered ? Ink::Text : Ink::Muted]);
    if (state.focused && focus.allSelected) {
        const float width = std::min(widthBetween(text, first, text.size()), inside.width);
        canvas.fill({inside.x, inside.centre().y - 10, width, 20}, canvas[Ink::Player].faded(0.35));
    }
    canvas.text(text.empty() ? field.label : text.substr(first), inside,
                {.ink = text.empty() ? Ink::Muted : Ink::Text, .isUsers = !text.empty()});
    if (state.focused) {
        canvas.fill({inside.x + widthBetween(text, first, caret), inside.centre().y - 9, 1.5F, 18},
                    canvas[Ink::Player]);
    }
}

}  // namespace clew
