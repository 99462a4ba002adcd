#include "game/lab/code_listing.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "platform/files.hpp"

namespace clew {
namespace {

struct ProgramFiles {
    std::string_view form;
    const char* recursive;
    const char* explicitStack;
    /// Of the lines that are shown.
    std::size_t indent = 0;
};

/// In the order of `Language`.
constexpr std::array<ProgramFiles, languageCount> programFiles{
    {{"python", "recursive.py", "explicit_stack.py"},
     {"java", "Recursive.java", "ExplicitStack.java", 2},
     {"c", "recursive.c", "explicit_stack.c"}}};

enum class ListedEvent { Push, Peek, Pop, Out, NoWay };
constexpr std::array<std::string_view, 5> moments{"@push", "@peek", "@pop", "@out", "@none"};

ListedEvent momentOf(const ShownSearch& search) {
    const Cursor& cursor = *search.stackCursor();
    if (cursor.atEnd()) return cursor.solution().solved ? ListedEvent::Out : ListedEvent::NoWay;
    if (cursor.trace().steps[cursor.played()].kind() != Step::Kind::Push) return ListedEvent::Pop;
    const bool isLast = cursor.played() + 1 == cursor.length();
    return isLast && search.plan().strategy.peek ? ListedEvent::Peek : ListedEvent::Push;
}

std::string withMarkTakenBack(std::string code) {
    code[code.find('3')] = '0';
    return code.replace(code.find("a dead end"), std::string::npos, "the mark comes off");
}

std::string withOrder(std::string code, Order order) {
    std::array<std::string, 4> names;
    std::ranges::transform(order, names.begin(), [](Direction way) {
        std::string name(nameOf(way));
        std::ranges::transform(name, name.begin(), upperCase);
        return name;
    });
    constexpr std::string_view usual = "DOWN, RIGHT, UP, LEFT";
    return code.replace(code.find(usual), usual.size(), fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace

const ClassicForm& formOf(Language language) {
    return *std::ranges::find(classicForms, programFiles[static_cast<std::size_t>(language)].form,
                              &ClassicForm::name);
}

tl::expected<CodeListing, std::string> CodeListing::load(const std::filesystem::path& assets,
                                                         ProgramChoice choice, Strategy strategy,
                                                         bool unmarks) {
    const ProgramFiles& files = programFiles[static_cast<std::size_t>(choice.language)];
    const char* name = choice.isRecursive ? files.recursive : files.explicitStack;
    const std::string tagged = fmt::format("{} @", formOf(choice.language).comment);
    const auto file = readFile(assets / "programs" / name);
    if (!file) return tl::unexpected(fmt::format("{}: {}", name, file.error().message));

    CodeListing program;
    bool isShown = false;
    for (std::string_view rest = *file; !rest.empty();) {
        const std::string_view text = takeLine(rest);
        const std::size_t comment = text.find(tagged);
        const std::string tags = std::string(text.substr(std::min(comment, text.size()))) + ' ';
        const auto has = [&](std::string_view tag) {
            return tags.find(std::string(tag) + ' ') != std::string::npos;
        };
        if (has("@begin") || has("@end")) isShown = has("@begin");
        if (has("@begin") || has("@end") || (has("@peeking") && !strategy.peek)) continue;

        Line line{std::string(trimEnd(text.substr(0, comment)))};
        if (has("@order")) line.code = withOrder(line.code, strategy.order);
        if (has("@mark") && unmarks) line.code = withMarkTakenBack(line.code);
        for (std::size_t moment = 0; moment < moments.size(); ++moment)
            line.moments |= has(moments[moment]) ? 1U << moment : 0;
        program.whole_ += line.code + '\n';
        line.code.erase(0, files.indent);
        if (isShown) program.shown_.push_back(std::move(line));
    }
    return program;
}

bool CodeListing::runs(const Line& line, const ShownSearch& backtracker) {
    return (line.moments >> static_cast<unsigned>(momentOf(backtracker)) & 1U) != 0;
}

}  // namespace clew
