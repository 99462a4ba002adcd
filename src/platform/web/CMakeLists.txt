add_library(clew_platform STATIC
    ../slice_runner.cpp
    canvas_window.cpp
    files.cpp
    host.cpp
    keyboard.cpp
    sketch.cpp
    zip.cpp
)
target_link_libraries(clew_platform PUBLIC clew_base)
foreach(script clipboard.js drawing.js history.js input.js mirror.js page.js sound.js storage.js zip.js)
    target_link_options(clew_platform INTERFACE "SHELL:--js-library \"${CMAKE_CURRENT_SOURCE_DIR}/${script}\"")
    set_property(TARGET clew_platform APPEND PROPERTY INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endforeach()
