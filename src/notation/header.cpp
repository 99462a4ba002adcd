#include "notation/header.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "base/text.hpp"

namespace clew {
namespace {

constexpr std::array<std::string_view, 9> fieldNames{"title", "author", "note",   "light",   "order",
                                                     "peek",  "walls",  "thread", "notation"};

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = costs[i];
            costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
        }
    }
    return costs.back();
}

std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    return std::string(trimEnd(line));
}

}  // namespace

std::optional<FieldText> splitField(std::string_view line) {
    line = trim(line);
    if (line.empty() || (isAscii(line[0]) && !isLetter(line[0]))) return std::nullopt;
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view name = trimEnd(line.substr(0, colon));
    const auto inWord = [](char c) {
        return isLetter(c) || isDigit(c) || c == '_' || c == '-' || !isAscii(c);
    };
    if (!std::ranges::all_of(name, inWord)) return std::nullopt;
    return FieldText{name, trim(line.substr(colon + 1))};
}

bool isKnownField(std::string_view name) {
    return std::ranges::find(fieldNames, lowerCase(name)) != fieldNames.end();
}

void HeaderReader::read(FieldText field, Reporter& reporter) {
    const std::string name = lowerCase(field.name);
    if (!isKnownField(name)) {
        header.unknownFields.push_back({std::string(field.name), std::string(field.value)});
        countRemark(field.name, field.name.size() + field.value.size());
        reporter.report(Severity::Warning, field.name, unknownFieldMessage(field.name),
                        unknownFieldAdvice(name));
        return;
    }
    if (std::ranges::find(given, name) == given.end()) {
        given.push_back(name);
    } else {
        reporter.report(Severity::Warning, field.name,
                        fmt::format("'{}' is given again, and the last one counts", name),
                        "delete all but one");
    }

    if (name == "title") return readText(field, header.title);
    if (name == "author") return readText(field, header.author);
    if (name == "note") return readText(field, header.note);

    if (name == "walls") return readWalls(field);
    if (name == "thread") return readThread(field);

    const std::string value = lowerCase(field.value);
    const auto expect = [&](bool valid, std::string_view what) {
        if (valid) return true;
        reporter.error(
            field.value,
            fmt::format("'{}' cannot be {}", name, value.empty() ? "empty" : inQuotes(field.value)),
            fmt::format("write {}, or delete the line", what));
        return false;
    };
    if (name == "light") {
        const std::size_t light = parseCount(value).value_or(0);
        if (expect(light >= 1 && light <= maxLight, fmt::format("a whole number from 1 to {}", maxLight))) {
            header.light = static_cast<int>(light);
        }
    }
    if (name == "order") {
        const auto order = parseOrder(value);
        if (expect(order.has_value(), "U, D, L and R once each, as in DRUL")) header.strategy.order = *order;
    }
    if (name == "peek") {
        header.strategy.peek = value == "yes" || value == "true";
        expect(header.strategy.peek || value == "no" || value == "false", "yes or no");
    }
    if (name == "notation") ownNotation = expect(value == "clew", "clew");
}

void HeaderReader::readText(FieldText field, std::string& text) {
    droppedText = droppedText || !text.empty();
    text = field.value;
    if (excess || text.size() <= maxFieldLength) return;
    excess = {field.value, fmt::format("the {} is {} bytes long, and the limit is {}", lowerCase(field.name),
                                       text.size(), maxFieldLength)};
}

void HeaderReader::readWalls(FieldText field) {
    if (const std::size_t walls = parseCount(field.value).value_or(0); walls >= 1 && walls <= maxWalls) {
        header.walls = static_cast<int>(walls);
        return;
    }
    refuse(field, fmt::format("a whole number from 1 to {}", maxWalls));
}

void HeaderReader::readThread(FieldText field) {
    const std::string value = lowerCase(field.value);
    header.hasSolidThread = value == "solid";
    if (!header.hasSolidThread && value != "loose") refuse(field, "solid or loose");
}

void HeaderReader::refuse(FieldText field, std::string_view wanted) {
    // It may be an author's own field, so the editor keeps it, as a comment.
    header.comments.push_back(fmt::format(" {}: {}", field.name, field.value));
    excess = {field.value,
              fmt::format("'{}' cannot be {}", lowerCase(field.name),
                          field.value.empty() ? "empty" : inQuotes(field.value)),
              fmt::format("write {}, or delete the line", wanted)};
}

void HeaderReader::readComment(std::string_view comment) {
    header.comments.emplace_back(comment);
    countRemark(comment, comment.size());
}

void HeaderReader::countRemark(std::string_view at, std::size_t length) {
    remarksLength_ += length;
    if (excess || remarksLength_ <= maxRemarksLength) return;
    excess = {at, fmt::format("comments and unknown fields are past their limit of {} bytes in all",
                              maxRemarksLength)};
}

std::string unknownFieldMessage(std::string_view name) {
    return "unknown header field " + inQuotes(name);
}

std::string unknownFieldAdvice(std::string_view name) {
    const std::string lower = lowerCase(name.substr(0, 16));
    const auto distance = [&](std::string_view known) { return editDistance(lower, known); };
    const std::string_view nearest = std::ranges::min(fieldNames, {}, distance);
    if (distance(nearest) <= 2) return fmt::format("did you mean '{}'?", nearest);
    return "it is kept but has no effect; the fields are title, author, note, light, order, peek, walls and "
           "thread";
}

std::string fieldLine(std::string_view name, std::string_view value) {
    return onOneLine(fmt::format("{}: {}", name, trim(value, " \t\r\n"))) + '\n';
}

std::string writeHeader(const Header& header) {
    std::string text;
    const auto write = [&](std::string_view name, std::string_view value) { text += fieldLine(name, value); };
    for (const std::string& comment : header.comments) text += ';' + onOneLine(comment) + '\n';
    if (!header.title.empty()) write("title", header.title);
    if (!header.author.empty()) write("author", header.author);
    if (!header.note.empty()) write("note", header.note);
    if (header.hasSolidThread) write("thread", "solid");
    if (header.light) write("light", std::to_string(*header.light));
    if (header.strategy.order != Strategy{}.order) write("order", spell(header.strategy.order));
    if (header.strategy.peek) write("peek", "yes");
    if (header.walls > 0) write("walls", std::to_string(header.walls));
    for (const HeaderField& field : header.unknownFields) write(field.name, field.value);
    return text;
}

}  // namespace clew
