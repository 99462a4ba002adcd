#pragma once

#include <array>
#include <string_view>

#include "art/theme.hpp"
#include "classroom/marking.hpp"

namespace clew {

struct VerdictLook {
    std::string_view label;
    Ink ink;
};

constexpr VerdictLook lookOf(Verdict verdict) {
    return std::to_array<VerdictLook>({{"Right", Ink::Solver},
                                       {"Wrong", Ink::Error},
                                       {"Check", Ink::Warning}})[static_cast<std::size_t>(verdict)];
}

}  // namespace clew
