#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/homework/homework.hpp"
#include "ui/shell/context.hpp"
#include "ui/widgets/list_box.hpp"

namespace clew {

/// From a class list to mazes, and from the hand-ins to marks. It stores nothing.
class HomeworkScreen : public Screen {
public:
    /// Without a seed, it draws a new one.
    explicit HomeworkScreen(Context& context, std::string seed = {});

    std::string title() const override { return "Homework"; }
    std::optional<std::string_view> address() const override { return address_; }
    void compose(Ui& ui) override;
    bool onDrop(const LevelSource& file) override;
    bool takesFolders() const override { return true; }
    void tick() override;

    bool isWorking() const { return list_ && problem_.empty() && (!homework_ || (handIns_ && !marks_)); }
    /// These two are null until they are worked out.
    const Homework* homework() const { return homework_.get(); }
    const HomeworkMarks* marks() const { return marks_ ? &*marks_ : nullptr; }

private:
    enum class Tab { HandOut, Mark };

    void composeSetting(Ui& ui, Rect& column);
    void composeHandingOut(Ui& ui, Rect& column);
    void composeMarking(Ui& ui, Rect& column);
    void composeClass(Ui& ui, Rect rect);
    std::pair<std::string, Ink> status() const;

    void setSeed(std::string seed);
    void takeList(const std::string& bytes, std::span<const std::string> nameColumns);
    void takeHandIns(HandIns handIns);
    void forgetMazes();
    void forgetMarks();
    void offerFile(const std::string& what, std::string_view extension, std::string bytes);
    void saveWorksheets();
    void openRow(std::size_t row);

    std::string seed_;
    std::string address_;
    std::optional<ClassList> list_;
    std::shared_ptr<const std::vector<HandIn>> handIns_;
    Accept accept_ = Accept::Solver;
    std::size_t form_ = classicForms.size() - 1;

    std::shared_ptr<const Homework> homework_;
    std::optional<HomeworkMarks> marks_;
    /// Why there are no mazes.
    std::string problem_;
    Workers::Ticket working_;
    Tab tab_ = Tab::HandOut;
    ListState rows_;
};

}  // namespace clew
