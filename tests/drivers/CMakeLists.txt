# Two ways to drive the game, shared by tests and benchmarks: in this process, and as a real program under Xvfb.
find_package(X11 REQUIRED)

add_library(clew_drivers STATIC
    desktop.cpp
    game.cpp
    process.cpp
)
# Xlib's macros, such as None and Status, must not reach other files.
set_source_files_properties(desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(clew_drivers PUBLIC CLEW_PROGRAM="$<TARGET_FILE:clew>")
target_link_libraries(clew_drivers PUBLIC clew_ui clew_test_support SDL2::SDL2 SDL2_image::SDL2_image PRIVATE X11::X11)
add_dependencies(clew_drivers clew)
