#include "cli/subcommand.hpp"

#include <utility>

namespace clew::cli {

Parameter flag(std::string name, bool& given, std::string help, std::vector<std::string> excludes) {
    const auto take = [&given](const std::string& /*value*/) {
        given = true;
        return Complaint();
    };
    return {.name = std::move(name), .help = std::move(help), .take = take, .excludes = std::move(excludes)};
}

Parameter option(std::string name, std::string valueName, std::string& value, std::string help) {
    const auto take = [&value](const std::string& given) {
        value = given;
        return Complaint();
    };
    return {std::move(name), std::move(valueName), std::move(help), take};
}

Parameter argument(std::string name, std::string& value, std::string help, bool required) {
    Parameter parameter = option(std::move(name), {}, value, std::move(help));
    parameter.required = required;
    return parameter;
}

Parameter arguments(std::string name, std::vector<std::string>& values, std::string help) {
    const auto take = [&values](const std::string& given) {
        values.push_back(given);
        return Complaint();
    };
    return {
        .name = std::move(name), .help = std::move(help), .take = take, .required = true, .repeatable = true};
}

Usage& Usage::add(const std::vector<Parameter>& more) {
    parameters.insert(parameters.end(), more.begin(), more.end());
    return *this;
}

}  // namespace clew::cli
