#include "classroom/owners.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace clew {
namespace {

/// A shorter number is more likely the exercise's, so it counts only as a whole name or beside the student's.
constexpr std::size_t shortestLoneNumber = 4;

/// The folders' names, and the file's without its extension.
std::vector<NameKey> partsOf(std::string_view path) {
    if (const std::size_t dot = path.find_last_of("./"); dot != std::string_view::npos && path[dot] == '.')
        path = path.substr(0, dot);
    std::vector<NameKey> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        // Gradescope's number is not the student's.
        if (!part.starts_with("submission_") || !parseCount(part.substr(part.find('_') + 1)))
            parts.push_back(looseKey(part));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    return parts;
}

}  // namespace

Owners::Owners(std::span<const Student> students) : count_(students.size()) {
    std::set<std::string> all;
    for (const Student& student : students) all.insert(looseKey(student.name).joined());
    for (std::size_t nth = 0; nth < students.size(); ++nth) {
        const auto& [name, key, ids, cells, listedName] = students[nth];
        names_.push_back({nth, looseKey(listedName)});
        names_.push_back({nth, looseKey(name)});
        // A namesake also signs without the letter that was put after their name.
        const std::string_view last = std::string_view(name).substr(name.rfind(' ') + 1);
        const NameKey shared = looseKey(name.substr(0, name.size() - last.size()));
        if (last.size() == 1 && isLetter(last[0]) && all.contains(shared.joined()))
            names_.push_back({nth, shared});
        for (const std::string& id : ids) {
            const std::string bare = withoutPadding(loginOf(id));
            (parseCount(bare) ? numbers_ : logins_).push_back({nth, looseKey(bare)});
        }
    }
}

std::map<std::size_t, bool> Owners::signersOf(std::span<const Label> labels, std::span<const NameKey> parts) {
    std::vector<const Label*> held;
    for (const Label& label : labels) {
        if (std::ranges::any_of(parts, [&](const NameKey& part) { return part.holds(label.key); }))
            held.push_back(&label);
    }
    std::map<std::size_t, bool> signers;
    for (const Label* label : held) {
        // Ann is only a part of Ann Lee, and of Anna.
        const auto outdoes = [&](const Label* other) {
            const std::string& longer = other->key.joined();
            return longer.size() > label->key.joined().size() &&
                   (other->key.holds(label->key) || longer.find(label->key.joined()) != std::string::npos);
        };
        if (std::ranges::none_of(held, outdoes))
            signers[label->student] |=
                std::ranges::any_of(parts, [&](const NameKey& part) { return part.spells(label->key); });
    }
    return signers;
}

Owners::Claim Owners::of(std::string_view path) const {
    const std::vector<NameKey> parts = partsOf(path);
    std::vector<int> signs(count_);
    std::set<std::size_t> spelled;
    for (const std::vector<Label>* labels : {&names_, &logins_}) {
        for (const auto& [student, isSpelled] : signersOf(*labels, parts)) {
            ++signs[student];
            if (isSpelled) spelled.insert(student);
        }
    }
    std::set<std::string> anywhere;
    std::set<std::string> sure;
    for (const NameKey& part : parts) {
        for (const std::string& word : part.words()) {
            if (word.size() > 1) anywhere.insert(withoutPadding(word));
            if (word.size() >= shortestLoneNumber || (part.words().size() == 1 && &part == &parts.back()))
                sure.insert(withoutPadding(word));
        }
    }
    for (const auto& [student, key] : numbers_) {
        const std::string& number = key.words()[0];
        if (!sure.contains(number) && (signs[student] == 0 || !anywhere.contains(number))) continue;
        ++signs[student];
        spelled.insert(student);
    }
    Claim claim;
    const int most = signs.empty() ? 0 : std::ranges::max(signs);
    for (std::size_t student = 0; student < count_ && most > 0; ++student) {
        if (signs[student] == most) claim.students.push_back(student);
    }
    claim.isSure = claim.students.size() == 1 && spelled.contains(claim.students[0]);
    return claim;
}

}  // namespace clew
