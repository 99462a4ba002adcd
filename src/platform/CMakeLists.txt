find_package(X11 REQUIRED)

add_library(clew_platform STATIC
    desktop/desktop.cpp
    desktop/events.cpp
    desktop/files.cpp
    desktop/folders.cpp
    desktop/fonts.cpp
    desktop/image.cpp
    desktop/keyboard.cpp
    desktop/sdl_speaker.cpp
    desktop/sdl_window.cpp
    desktop/thread_runner.cpp
    desktop/writing.cpp
    desktop/unicode.cpp
    desktop/x11.cpp
    desktop/zip.cpp
    slice_runner.cpp
)
# Xlib's macros, such as None and Status, must not reach other files.
set_source_files_properties(desktop/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/clew)
set_property(SOURCE desktop/folders.cpp PROPERTY COMPILE_DEFINITIONS CLEW_DATA_FROM_PROGRAM="${data_from_program}")
target_link_libraries(clew_platform PUBLIC clew_base PRIVATE
    SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Fontconfig::Fontconfig X11::X11 Threads::Threads
    ${UTF8PROC_LIBRARY} ${ZIP_LIBRARY})
