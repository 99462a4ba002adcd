#pragma once

#include <map>
#include <string>

#include "platform/machine.hpp"

namespace clew::test {

/// Notes what the game asks of a browser.
struct StandInPage final : Page {
    std::string address() const override { return "https://example.org/clew/"; }
    void pickFile() override { ++filesAskedFor; }
    void takeFolders(bool /*takes*/) override {}
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    void askBeforeLeaving(bool asks) override { asksBeforeLeaving = asks; }

    void showTrail(std::span<const std::string> shown) override { trail.assign(shown.begin(), shown.end()); }
    void askForClipboard() override { ++pastesAskedFor; }
    void passKeyOn() override { ++keysPassedOn; }
    void mirror(std::span<const MirrorNode> nodes) override { mirrored.assign(nodes.begin(), nodes.end()); }
    void speak(const std::string& text) override { speech += text + '\n'; }
    bool isRefusedLastingStorage() override { return refusesLastingStorage; }
    Installing installing() const override { return installs; }
    void install() override { installs = Installing::NotOffered; }

    std::vector<std::string> trail;
    std::vector<MirrorNode> mirrored;
    std::string speech;
    int pastesAskedFor = 0;
    int keysPassedOn = 0;
    bool refusesLastingStorage = false;
    Installing installs = Installing::NotOffered;
    int filesAskedFor = 0;
    std::map<std::string, std::string> downloads;
    bool asksBeforeLeaving = false;
};

}  // namespace clew::test
