#pragma once

#include <optional>
#include <string>

#include <SDL.h>

namespace clew {

// What SDL cannot tell or do on X11.

bool isX11();

/// As the desktop publishes it for all its programs.
bool areAnimationsOffOnX11(SDL_Window* window);
/// For the system's own message of a key going down: the ASCII character that it types, or 0.
std::optional<char> symbolTypedOnX11(const SDL_SysWMmsg& message);
/// SDL sends a title in the locale's encoding, and drops one that does not fit it.
void setTitleOnX11(SDL_Window* window, const std::string& title);
/// What the window manager says, if there is one.
std::optional<bool> isFullScreenOnX11(SDL_Window* window);
/// Takes a large text too, which its owner sends in parts.
std::string clipboardTextOnX11();

}  // namespace clew
