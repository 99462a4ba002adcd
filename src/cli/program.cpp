#include "cli/program.hpp"

#include <csignal>
#include <new>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "formats/text.hpp"

namespace clew::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
    const auto take = [parameter](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (const Complaint complaint = parameter.take(value)) {
                throw CLI::ValidationError(
                    fmt::format("{} {}, not {}", parameter.name, *complaint, inQuotes(value)));
            }
        }
        return true;
    };
    const bool isArgument = !parameter.name.starts_with('-');
    CLI::Option* option = nullptr;
    if (!isArgument && parameter.valueName.empty()) {
        option = app.add_flag_callback(
            parameter.name, [take] { take({""}); }, parameter.help);
    } else {
        option = app.add_option(parameter.name, CLI::callback_t(take), parameter.help);
        option->type_name(parameter.valueName);
    }
    option->required(parameter.required);
    if (parameter.repeatable) option->take_all();
    if (parameter.repeatable && isArgument) option->expected(1, -1)->allow_extra_args();
    for (const std::string& other : parameter.excludes) option->excludes(other);
}

/// Lists each option by its name and value alone.
class HelpFormat : public CLI::Formatter {
public:
    HelpFormat() { column_width(24); }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

std::string exampleLines(std::span<const std::string> examples) {
    std::string lines;
    for (const std::string& example : examples) lines += "\n  " + example;
    return lines;
}

Status dispatch(std::span<const char* const> arguments, Console& console) {
    CLI::App app("Clew: a maze game that races you against a backtracking solver.", "clew");
    app.formatter(std::make_shared<HelpFormat>());
    app.set_version_flag("--version", "clew " CLEW_VERSION);
    app.require_subcommand(0, 1);

    const auto commands = allCommands();
    Command* chosen = nullptr;
    std::string examples;
    for (const auto& command : commands) {
        const Usage usage = command->usage();
        CLI::App* parser = &app;
        if (usage.name.empty()) {
            chosen = command.get();
            examples.insert(0, exampleLines(usage.examples));
        } else {
            parser = app.add_subcommand(usage.name, usage.summary)->group("Commands");
            parser->footer("Examples:" + exampleLines(usage.examples));
            parser->callback([&] { chosen = command.get(); });
            if (!usage.examples.empty()) examples += exampleLines(std::span(usage.examples).first(1));
        }
        for (const Parameter& parameter : usage.parameters) declare(*parser, parameter);
    }
    app.footer("Examples:" + examples +
               "\n\n'clew COMMAND --help' lists a command's options."
               "\nExit status: 0 for yes, 1 for no, 2 for a wrong call or a level that cannot be read.");

    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
        if (chosen == nullptr) throw CLI::RequiredError("A command");
    } catch (const CLI::CallForVersion& version) {
        console.print(fmt::format("{}\n", version.what()));
        return Status::Yes;
    } catch (const CLI::CallForHelp&) {
        console.print(fmt::format("{}\n", trimEnd(app.help(), "\n")));
        return Status::Yes;
    } catch (const CLI::ParseError& error) {
        const auto named = app.get_subcommands();
        console.error("clew", printable(error.what()),
                      fmt::format("see 'clew {}--help'", named.empty() ? "" : named[0]->get_name() + " "));
        return Status::Trouble;
    }
    return chosen->run(console);
}

}  // namespace

Status runProgram(std::span<const char* const> arguments) {
    // A closed pipe or a file size limit then fails the write instead of killing the program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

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
