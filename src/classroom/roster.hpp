#pragma once

#include "classroom/class_list.hpp"

namespace clew {

/// The file beside a class's mazes that says whose each is. It is a class list too.
inline constexpr std::string_view rosterFile = "students.ids";
std::string rosterOf(const ClassList& list);

/// The class of a folder: its roster, if it has one, and a student for each other maze.
ClassList classOfFolder(ClassList roster, std::span<const std::string> mazeNames);
/// Those who are in both keep the names that they had, and nobody is dropped.
ClassList joinedClass(const ClassList& before, ClassList list);

}  // namespace clew
