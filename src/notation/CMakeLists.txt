add_library(clew_notation STATIC
    build_text.cpp
    chapter_notes.cpp
    digits.cpp
    flaws.cpp
    header.cpp
    level_text.cpp
    link.cpp
    pack_text.cpp
)
target_link_libraries(clew_notation PUBLIC clew_maze)
