#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "classroom/class_list.hpp"
#include "classroom/names.hpp"

namespace clew {

/// Tells from a file's path whose it may be.
class Owners {
public:
    explicit Owners(std::span<const Student> students);

    struct Claim {
        /// Those with the most of their name, logins and numbers in it.
        std::vector<std::size_t> students;
        /// There is one, and it is not only that their name is within somebody else's.
        bool isSure = false;
    };
    Claim of(std::string_view path) const;

private:
    struct Label {
        std::size_t student;
        NameKey key;
    };

    /// Each student who has one of the labels in the parts, and whether as whole words.
    static std::map<std::size_t, bool> signersOf(std::span<const Label> labels,
                                                 std::span<const NameKey> parts);

    std::vector<Label> names_;
    std::vector<Label> logins_;
    std::vector<Label> numbers_;
    std::size_t count_;
};

}  // namespace clew
