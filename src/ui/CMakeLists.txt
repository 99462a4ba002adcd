add_library(clew_ui STATIC
    app.cpp
    draw/camera.cpp
    draw/canvas.cpp
    draw/canvas_text.cpp
    draw/map_painter.cpp
    draw/map_view.cpp
    draw/picture.cpp
    launch.cpp
    platform/audio.cpp
    platform/bindings.cpp
    platform/fonts.cpp
    platform/input.cpp
    platform/installation.cpp
    platform/sdl.cpp
    platform/window.cpp
    screens/browser_screen.cpp
    screens/dialog.cpp
    screens/editor/details_panel.cpp
    screens/editor/editor_files.cpp
    screens/editor/editor_map.cpp
    screens/editor/editor_screen.cpp
    screens/editor/export_screen.cpp
    screens/editor/palette.cpp
    screens/editor/size_screen.cpp
    screens/help_screen.cpp
    screens/lab/lab_screen.cpp
    screens/lab/order_chart.cpp
    screens/lab/search_drawing.cpp
    screens/level_card.cpp
    screens/level_controls.cpp
    screens/live_reload.cpp
    screens/map_parts.cpp
    screens/navigation.cpp
    screens/new_maze_screen.cpp
    screens/pack_screen.cpp
    screens/play/finish_screen.cpp
    screens/play/legend.cpp
    screens/play/pause_screen.cpp
    screens/play/play_map.cpp
    screens/play/play_screen.cpp
    screens/play/score_bar.cpp
    screens/settings_screen.cpp
    screens/title_screen.cpp
    shell/shell.cpp
    shell/toasts.cpp
    widgets/controls.cpp
    widgets/list_box.cpp
    widgets/text_field.cpp
    widgets/ui.cpp
)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/clew)
set_property(SOURCE platform/installation.cpp PROPERTY COMPILE_DEFINITIONS CLEW_DATA_FROM_PROGRAM="${data_from_program}")
target_link_libraries(clew_ui PUBLIC
    clew_art SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Fontconfig::Fontconfig PRIVATE utf8::cpp)
