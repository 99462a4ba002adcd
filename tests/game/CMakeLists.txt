clew_tests(game SOURCES
    editor_test.cpp
    lab_test.cpp
    lantern_test.cpp
    pack_test.cpp
    play_test.cpp
    saves_test.cpp
    LINK clew_game
)
