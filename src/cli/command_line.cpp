#include "cli/command_line.hpp"

#include <algorithm>
#include <new>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "cli/subcommands.hpp"

namespace clew::cli {
namespace {

constexpr std::string_view helpFooter =
    "\n'clew COMMAND --help' lists a command's options."
    "\nExit status: 0 for yes, 1 for no, 2 for a wrong call or a level that cannot be read.\n";

void declare(CLI::App& app, const Parameter& parameter) {
    const bool isArgument = !parameter.name.starts_with('-');
    const bool isFlag = !isArgument && parameter.valueName.empty();
    const auto take = [parameter, isFlag](const CLI::results_t& values) {
        for (const std::string& value : values) {
            // An empty name, as from an unset variable, would pass for none.
            if (value.empty() && !parameter.required && !isFlag)
                throw CLI::ValidationError(parameter.name + " cannot be empty");
            if (const Complaint complaint = parameter.take(value)) {
                throw CLI::ValidationError(
                    fmt::format("{} {}, not {}", parameter.name, *complaint, inQuotes(value)));
            }
        }
        return true;
    };
    CLI::Option* option = nullptr;
    if (isFlag) {
        option = app.add_flag_callback(
            parameter.name, [take] { take({""}); }, parameter.help);
        // --peek=false would be taken and have no effect.
        option->disable_flag_override();
    } else {
        option = app.add_option(parameter.name, CLI::callback_t(take), parameter.help);
    }
    option->required(parameter.required);
    if (parameter.repeatable) option->take_all();
    // One value of many parts. Given many values, CLI11 takes the name [a] for a list, and [] for nothing.
    if (parameter.repeatable && isArgument) option->type_size(1 << 24);
    for (const std::string& other : parameter.excludes) option->excludes(other);
}

/// What stands before a command's name goes to the game, which does not run then.
void refuseStrays(const CLI::App& app, std::string_view command) {
    if (command.empty() || app.parse_order().empty()) return;
    const CLI::Option& stray = *app.parse_order().front();
    throw CLI::ValidationError(
        fmt::format("{} is not part of the command: write 'clew {}' first, then its arguments",
                    stray.get_positional() ? inQuotes(stray.results().front()) : stray.get_name(), command));
}

std::string helpLine(std::string_view name, std::string_view help) {
    return fmt::format("  {:<21} {}\n", name, help);
}

/// Not left to CLI11, whose layout changes between versions: the bash completion reads this one.
std::string helpFor(const Usage& usage, std::span<const Usage> all) {
    const bool isProgram = usage.name.empty();
    std::string call = isProgram ? "clew [OPTIONS]" : fmt::format("clew {} [OPTIONS]", usage.name);
    std::string list;
    for (const Parameter& parameter : usage.parameters) {
        list += helpLine(parameter.name + ' ' + parameter.valueName, parameter.help);
        if (parameter.name.starts_with('-')) continue;
        const std::string name = parameter.name + (parameter.repeatable ? "..." : "");
        call += parameter.required ? " " + name : " [" + name + "]";
    }
    list += helpLine("-h,--help", "Print this help");
    std::vector<std::string> examples = usage.examples;
    if (isProgram) {
        call += "\n       clew COMMAND ...";
        list += helpLine("--version", "Print the version") + "\nCommands:\n";
        for (const Usage& command : all) {
            if (command.name.empty()) continue;
            list += helpLine(command.name, command.summary);
            if (!command.examples.empty()) examples.push_back(command.examples.front());
        }
    }
    return fmt::format("{}\nUsage: {}\n\n{}\nExamples:\n  {}\n{}", usage.summary, call, list,
                       fmt::join(examples, "\n  "), isProgram ? helpFooter : "");
}

Status dispatch(std::span<const char* const> arguments, Console& console) {
    CLI::App app("", "clew");
    app.set_version_flag("--version", "clew " CLEW_VERSION);
    app.require_subcommand(0, 1);

    const auto commands = allSubcommands();
    std::vector<Usage> usages;
    for (const auto& command : commands) {
        const Usage& usage = usages.emplace_back(command->usage());
        CLI::App* parser = usage.name.empty() ? &app : app.add_subcommand(usage.name);
        for (const Parameter& parameter : usage.parameters) declare(*parser, parameter);
    }
    const auto chosen = [&] {
        const auto named = app.get_subcommands();
        return std::ranges::find(usages, named.empty() ? "" : named[0]->get_name(), &Usage::name);
    };

    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
        refuseStrays(app, chosen()->name);
    } catch (const CLI::CallForVersion& version) {
        console.print(fmt::format("{}\n", version.what()));
        return Status::Yes;
    } catch (const CLI::CallForHelp&) {
        console.print(helpFor(*chosen(), usages));
        return Status::Yes;
    } catch (const CLI::ParseError& error) {
        const std::string& name = chosen()->name;
        console.error("clew", printable(error.what()),
                      fmt::format("see 'clew {}--help'", name.empty() ? "" : name + " "));
        return Status::Trouble;
    }
    return commands[chosen() - usages.begin()]->run(console);
}

}  // namespace

Status runProgram(std::span<const char* const> arguments) {
    surviveFailedWrites();

    Console console;
    Status status = Status::Trouble;
    try {
        status = dispatch(arguments, console);
    } catch (const std::bad_alloc&) {
        console.error("clew", "out of memory", "free some memory, or use a smaller level");
    } catch (const std::exception& error) {
        console.error("clew", printable(error.what()));
    }
    console.flush();
    if (const auto loss = console.loss()) {
        console.error("<stdout>", loss->message);
        return Status::Trouble;
    }
    return status;
}

}  // namespace clew::cli
