#include "ui/screens/homework/homework_screen.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "art/handout.hpp"
#include "base/words.hpp"
#include "game/homework/class_folder.hpp"
#include "game/library/folder.hpp"
#include "notation/level_text.hpp"
#include "ui/screens/homework/column_screen.hpp"
#include "ui/screens/homework/verdict_look.hpp"
#include "ui/screens/lab/lab_screen.hpp"
#include "ui/screens/opening/file_picker.hpp"
#include "ui/shell/dialog.hpp"
#include "ui/widgets/header_controls.hpp"
#include "ui/widgets/text_field.hpp"

namespace clew {
namespace {

constexpr std::array offeredSides{11, 15, 21, 31, 41};

Rect nextRow(const Ui& ui, Rect& column) {
    return column.takeTop(44, ui.canvas().metrics().newMaze.rowGap);
}

Task<std::string> drawingWorksheets(std::shared_ptr<const Homework> homework, Art art) {
    Handout handout(art);
    const SearchPlan plan{.strategy = homework->assignment.strategy};
    for (std::size_t done = 0; const SetMaze& maze : homework->mazes) {
        co_await handout.adding(*maze.board, maze.board->header().title, plan).during(0, 0);
        co_yield Progress{++done, homework->mazes.size()};
    }
    co_return handout.html("Homework " + homework->assignment.seed());
}

/// A page is given a file's bytes, and the desktop its path.
HandIns handInsOf(const LevelSource& file, bool isZip) {
    if (!file.file.empty()) return handInsAt(file.file);
    if (file.text.size() > Page::largestFile)
        return tl::unexpected(
            fmt::format("in a browser, hand-ins are limited to {} MB", Page::largestFile >> 20U));
    return isZip ? unpacked(file.text, {}) : std::vector{handInOf(file.name, file.name, file.text)};
}

void drawMarkRow(Canvas& canvas, Rect row, std::string_view name, const std::optional<Marking>& marks) {
    const VerdictLook look = marks ? lookOf(marks->verdict) : VerdictLook{"No answer", Ink::Muted};
    const Rect comment = canvas.metrics().showsAsides ? row.takeRight(row.width * 0.62F) : Rect();
    canvas.text(look.label, row.takeRight(84, 4), {.ink = look.ink, .face = Face::Bold});
    canvas.text(name, row, {.size = 15, .isUsers = true});
    // All of it shows once the row is opened.
    if (marks && comment.width > 0)
        canvas.text(marks->reason.empty() ? marks->parting : marks->reason, comment,
                    {.size = 13, .ink = Ink::Muted, .isUsers = true});
}

}  // namespace

HomeworkScreen::HomeworkScreen(Context& context, std::string seed) : Screen(context, Role::Menu) {
    setSeed(seed.empty() ? std::to_string(context.host.random() % 1'000'000) : std::move(seed));
    focus().widget = "class-list";
}

void HomeworkScreen::compose(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const bool stacks = canvas.metrics().stacks;
    const float controls = 50.0F * (tab_ == Tab::Mark ? 6 : 8);
    canvas.needHeight(controls + (stacks ? 330 : 72));
    Rect page = menuFrame(ui, *this, title());
    Rect column = stacks ? page : page.takeLeft(310, canvas.metrics().isLow ? 12 : 28);
    composeSetting(ui, column);
    tab_ == Tab::Mark ? composeMarking(ui, column) : composeHandingOut(ui, column);
    composeClass(ui, stacks ? column : page);
}

void HomeworkScreen::composeSetting(Ui& ui, Rect& column) {
    const auto pickList = [this] {
        if (list_) tab_ = Tab::HandOut;
        FilePicker::pickToDrop(context(), *this, "Choose the class list");
    };
    button(ui, nextRow(ui, column),
           {"class-list", "Class list…", pickList, list_ ? Button::Kind::Plain : Button::Kind::Primary,
            list_ ? plural(list_->students.size(), "{} student", "{} students") : ""});
    Rect row = nextRow(ui, column);
    ui.canvas().text("Seed", row.takeLeft(64).inset(8, 0), {});
    textField(ui, row,
              {"seed", "Seed", seed_, [this](std::string seed) { setSeed(std::move(seed)); },
               [this] { focus().moveTo("class-list"); }, 40});
    const auto tab = [this](std::string id, std::string label, Tab which) {
        return tabButton(std::move(id), std::move(label), tab_ == which, [this, which] { tab_ = which; });
    };
    buttonGrid(ui, nextRow(ui, column),
               std::array{tab("hand-out", "Hand out", Tab::HandOut), tab("mark", "Mark", Tab::Mark)}, 2);
}

void HomeworkScreen::composeHandingOut(Ui& ui, Rect& column) {
    const Assignment now = Assignment::parse(seed_).value_or(Assignment());
    chooser(
        ui, nextRow(ui, column), {"size", "Size"}, fmt::format("{0} × {0}", now.side), [this, now](int step) {
            const auto index = std::ranges::upper_bound(offeredSides, now.side) - offeredSides.begin() - 1;
            setSeed(
                Assignment{now.number, offeredSides[cycled(index, step, offeredSides.size())], now.strategy}
                    .seed());
        });
    const auto setStrategy = [this, now](Strategy chosen) {
        setSeed(Assignment{now.number, now.side, chosen}.seed());
    };
    orderChooser(ui, nextRow(ui, column), now.strategy, setStrategy);
    peekToggle(ui, nextRow(ui, column), now.strategy, setStrategy);
    chooser(ui, nextRow(ui, column), {"language", "Language"}, classicForms[form_].label,
            [this](int step) { form_ = cycled(form_, step, classicForms.size()); });
    const auto onceMade = [this](const Callback& action) { return homework_ ? action : Callback(); };
    const auto saveLinks = [this] {
        const Page* page = context().machine.page;
        offerFile("links", ".csv", homework_->links(page != nullptr ? page->address() : ""));
    };
    buttonStrip(ui, nextRow(ui, column),
                std::array{Button{"mazes", "Mazes", onceMade([this] {
                                      offerFile("mazes", ".zip", homework_->mazesAsZip(classicForms[form_]));
                                  }),
                                  homework_ ? Button::Kind::Primary : Button::Kind::Plain},
                           Button{"worksheets", "Worksheets", onceMade([this] { saveWorksheets(); })},
                           Button{"links", "Links", onceMade(saveLinks)}});
}

void HomeworkScreen::composeMarking(Ui& ui, Rect& column) {
    const auto primaryIf = [](bool isNext) { return isNext ? Button::Kind::Primary : Button::Kind::Plain; };
    const auto pick = [this] {
        FilePicker::pickToDrop(context(), *this, "Choose the hand-ins", "Use this folder");
    };
    button(ui, nextRow(ui, column),
           {"hand-ins", "Hand-ins…", list_ ? pick : Callback(), primaryIf(list_ && !handIns_),
            handIns_ ? plural(handIns_->size(), "{} file", "{} files") : ""});
    // In the order of `Accept`.
    constexpr std::array accepted{"This search", "Any route", "Shortest"};
    chooser(ui, nextRow(ui, column), {"accept", "Accept"}, accepted[static_cast<std::size_t>(accept_)],
            [this](int step) {
                accept_ =
                    static_cast<Accept>(cycled(static_cast<std::size_t>(accept_), step, acceptNames.size()));
                forgetMarks();
            });
    const auto saveMarks = [this] {
        offerFile("marks", ".csv", gradebookOf(homework_->list, marks_->byStudent, !marks_->strays.empty()));
    };
    button(ui, nextRow(ui, column),
           {"save-marks", "Save the marks", marks_ ? saveMarks : Callback(), primaryIf(marks_.has_value())});
}

std::pair<std::string, Ink> HomeworkScreen::status() const {
    if (!problem_.empty()) return {problem_, Ink::Warning};
    if (isWorking()) return {homework_ ? "Marking…" : "Making the mazes…", Ink::Muted};
    if (!list_) return {"Nothing leaves this device.", Ink::Muted};
    if (tab_ == Tab::HandOut)
        return {"Keep the seed. With it and the list, you can mark on any day.", Ink::Muted};
    if (!marks_)
        return {"Give the seed that you set, and the zip or folder of what the programs printed.",
                Ink::Muted};
    if (marks_->isSeedInDoubt)
        return {"No answer fits these mazes. Is this the seed that you set?", Ink::Warning};
    const auto countOf = [this](std::optional<Verdict> verdict) {
        return std::ranges::count(marks_->byStudent, verdict, [](const std::optional<Marking>& own) {
            return own ? std::optional(own->verdict) : std::nullopt;
        });
    };
    return {fmt::format("{} right, {} wrong, {} to check, {} with no answer", countOf(Verdict::Right),
                        countOf(Verdict::Wrong), countOf(Verdict::Check) + std::ssize(marks_->strays),
                        countOf(std::nullopt)),
            Ink::Text};
}

void HomeworkScreen::composeClass(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const auto [words, ink] = status();
    statusLine(canvas, rect.takeTop(canvas.metrics().showsAsides ? 44 : 64, 6), words, ink);
    panel(canvas, rect);
    if (!list_)
        return canvas.centredParagraph(
            "Drop a class list here: a name a line, or your gradebook's CSV export.", rect.inset(24),
            {.size = 15, .ink = Ink::Muted});
    const bool showsMarks = marks_ && tab_ == Tab::Mark;
    // Files that are nobody's, or else the notes on the list, come first, where they will be seen.
    const std::size_t firstStudent = showsMarks ? marks_->strays.size() : list_->notes.size();
    const auto drawRow = [&](std::size_t index, Rect row) {
        if (index < firstStudent && showsMarks)
            return drawMarkRow(canvas, row, marks_->strays[index].path, marks_->strays[index].marks);
        if (index < firstStudent)
            return void(
                canvas.text(asSentence(list_->notes[index]), row, {.ink = Ink::Warning, .isUsers = true}));
        const Student& student = list_->students[index - firstStudent];
        if (showsMarks)
            return drawMarkRow(canvas, row, student.name, marks_->byStudent[index - firstStudent]);
        if (!student.ids.empty() && canvas.metrics().showsAsides)
            canvas.text(student.ids[0], row.takeRight(row.width * 0.4F, 8),
                        {.ink = Ink::Muted, .align = Align::Right, .isUsers = true});
        canvas.text(student.name, row, {.size = 15, .isUsers = true});
    };
    const auto open = [this, firstStudent, showsMarks](std::size_t index) {
        if (index >= firstStudent) return openRow(index - firstStudent);
        if (!showsMarks)
            return showProblem(context(), "About the class list", asSentence(list_->notes[index]));
        const MarkedFile& stray = marks_->strays[index];
        showProblem(context(), "A file with no owner",
                    fmt::format("{}\n\n{}", printable(stray.path), stray.marks.reason));
    };
    listBox(ui, rect.inset(8), rows_,
            {.id = "students",
             .label = "Students",
             .count = static_cast<int>(firstStudent + list_->students.size()),
             .rowHeight = canvas.metrics().control.slim,
             .drawRow = drawRow,
             .onOpen = open});
}

bool HomeworkScreen::onDrop(const LevelSource& file) {
    const std::string extension =
        lowerCase((file.file.empty() ? std::filesystem::path(file.name) : file.file).extension().string());
    const bool isZip = extension == ".zip";
    const bool isSheet = hasAnyOf(extension, {".csv", ".tsv", ".xls", ".ods"});
    if (isZip || isFolder(file.file) || (list_ && tab_ == Tab::Mark && !isSheet)) {
        context().waiting.on("Reading…", inOneSlice([file, isZip] { return handInsOf(file, isZip); }),
                             [this](HandIns handIns) { takeHandIns(std::move(handIns)); });
    } else if (file.file.empty()) {
        takeList(file.text, {});
    } else {
        context().waiting.on("Reading…", readingFile(file.file, largestClassList),
                             [this, file](const auto& bytes) {
                                 bytes ? takeList(*bytes, {})
                                       : showProblem(context(), "The class list cannot be read",
                                                     sentenceAbout(file.file, bytes.error()));
                             });
    }
    return true;
}

void HomeworkScreen::takeList(const std::string& bytes, std::span<const std::string> nameColumns) {
    auto list = readClassList(bytes, nameColumns);
    if (!list && !list.error().sample.empty() && nameColumns.empty())
        return void(context().shell.open<ColumnScreen>(
            list.error().sample,
            [this, bytes](std::span<const std::string> chosen) { takeList(bytes, chosen); }));
    if (!list)
        return showProblem(context(), "The class list cannot be read", asSentence(list.error().message));

    list_ = std::move(*list);
    rows_ = {};
    forgetMazes();
}

void HomeworkScreen::takeHandIns(HandIns handIns) {
    if (!handIns) return showProblem(context(), "The hand-ins cannot be read", asSentence(handIns.error()));
    handIns_ = std::make_shared<const std::vector<HandIn>>(std::move(*handIns));
    tab_ = Tab::Mark;
    rows_ = {};
    forgetMarks();
}

void HomeworkScreen::setSeed(std::string seed) {
    seed_ = std::move(seed);
    address_ = writeLink("", {Link::Kind::Homework, seed_}).value_or("");
    forgetMazes();
}

void HomeworkScreen::forgetMazes() {
    homework_.reset();
    problem_ = Assignment::parse(seed_) ? "" : "A seed is like 4821, or 4821-21-RDLU-peek.";
    forgetMarks();
}

void HomeworkScreen::forgetMarks() {
    marks_.reset();
    working_ = {};
    context().schedule.redraw();
    context().schedule.wakeNextFrame();
}

void HomeworkScreen::tick() {
    if (!isWorking() || working_.isPending()) return;
    if (!homework_) {
        working_ = context().workers.start(Homework::making(*Assignment::parse(seed_), *list_),
                                           [this](Homework::Made made) {
                                               if (made) homework_ = std::move(*made);
                                               if (!made) problem_ = asSentence(made.error());
                                               context().schedule.wakeNextFrame();
                                           });
    } else {
        working_ = context().workers.start(HomeworkMarks::making(homework_, handIns_, accept_),
                                           [this](HomeworkMarks marks) { marks_ = std::move(marks); });
    }
}

void HomeworkScreen::offerFile(const std::string& what, std::string_view extension, std::string bytes) {
    // So that the seed is not lost.
    FilePicker::exportFile(context(), fmt::format("Save the {} as", what),
                           fmt::format("./{}-seed-{}{}", what, homework_->assignment.seed(), extension),
                           std::move(bytes));
}

void HomeworkScreen::saveWorksheets() {
    auto art = Art::load(context().host.installation.assets, "print");
    if (!art) return showProblem(context(), "The worksheets cannot be drawn", asSentence(art.error()));
    context().waiting.on("Drawing…", drawingWorksheets(homework_, std::move(*art)),
                         [this](std::string html) { offerFile("worksheets", ".html", std::move(html)); });
}

void HomeworkScreen::openRow(std::size_t row) {
    if (!homework_) return;
    const Board& board = *homework_->mazes[row].board;
    const std::optional<Marking> answer = marks_ && tab_ == Tab::Mark ? marks_->byStudent[row] : std::nullopt;
    withPuzzle(context(), board,
               [&game = context(), source = LevelSource{.text = writeLevel(board.level())},
                answer](const PuzzlePtr& puzzle) { LabScreen::open(game, source, puzzle, {}, {}, answer); });
}

}  // namespace clew
