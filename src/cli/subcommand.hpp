#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"

namespace clew::cli {

/// How a command ended. Its value is the program's exit status.
enum class Status { Yes = 0, No = 1, Trouble = 2 };

/// What is wrong with a value, if anything: "takes ROW,COL".
using Complaint = std::optional<std::string>;

/// A flag ("--json"), an option ("-o,--output") or an argument ("FILE").
struct Parameter {
    std::string name;
    /// What help calls an option's value. Empty for a flag or an argument.
    std::string valueName;
    std::string help;
    /// Called with each value given.
    std::function<Complaint(const std::string&)> take;
    bool required = false;
    bool repeatable = false;
    /// Earlier parameters that cannot be given with this one.
    std::vector<std::string> excludes;
};

Parameter flag(std::string name, bool& given, std::string help, std::vector<std::string> excludes = {});
Parameter option(std::string name, std::string valueName, std::string& value, std::string help);
Parameter argument(std::string name, std::string& value, std::string help, bool required = true);
/// One or more.
Parameter arguments(std::string name, std::vector<std::string>& values, std::string help);

/// How a command is called. This is plain data, so that only one file has to compile the parser.
struct Usage {
    /// Empty for what runs when no command is named.
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Parameter> parameters;

    Usage& add(const std::vector<Parameter>& more);
};

class Subcommand {
public:
    virtual ~Subcommand() = default;

    /// The parameters fill in this command's members.
    virtual Usage usage() = 0;
    virtual Status run(Console& console) = 0;
};

}  // namespace clew::cli
