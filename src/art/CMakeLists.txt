add_library(clew_art STATIC
    art.cpp
    figures.cpp
    handout.cpp
    layers.cpp
    look.cpp
    map_painter.cpp
    rendering.cpp
    search_art.cpp
    sound.cpp
    svg_rendering.cpp
    terrain_art.cpp
    theme.cpp
    thread_art.cpp
    tile_art.cpp
    tile_light.cpp
)
target_link_libraries(clew_art PUBLIC clew_game)
