add_library(clew_art STATIC
    art.cpp
    handout.cpp
    look.cpp
    search_art.cpp
    sound.cpp
    svg_picture.cpp
    theme.cpp
    thread_art.cpp
    tile_art.cpp
)
target_link_libraries(clew_art PUBLIC clew_game)
