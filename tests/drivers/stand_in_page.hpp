#pragma once

#include <map>
#include <string>

#include "platform/machine.hpp"

namespace clew::test {

/// Notes what the game asks of a browser.
struct StandInPage final : Page {
    std::string address() const override { return "https://example.org/clew/"; }
    void pickFile() override { ++filesAskedFor; }
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    void askBeforeLeaving(bool asks) override { asksBeforeLeaving = asks; }

    int filesAskedFor = 0;
    std::map<std::string, std::string> downloads;
    bool asksBeforeLeaving = false;
};

}  // namespace clew::test
