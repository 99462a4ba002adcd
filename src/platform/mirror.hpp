#pragma once

#include <cstdint>
#include <string>

#include "platform/image.hpp"

namespace clew {

/// What something on the screen is, to someone who does not see it.
enum class Purport : std::uint8_t { Text, Heading, Button, Switch, Chooser, Field, List, Row, Board };

/// One such thing. The rows of a list come straight after it.
struct MirrorNode {
    /// A widget's, or a part's. Empty for text.
    std::string id;
    Purport purport = Purport::Text;
    std::string label;
    std::string value;
    std::string help;
    PixelRect place;
    /// A switch is on, or a button or a row is the chosen one.
    bool isOn = false;
    bool isEnabled = true;
    bool hasFocus = false;

    friend bool operator==(const MirrorNode&, const MirrorNode&) = default;
};

}  // namespace clew
