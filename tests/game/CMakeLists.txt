clew_tests(game SOURCES
    builder_test.cpp
    bundle_test.cpp
    daily_test.cpp
    debrief_test.cpp
    editor_test.cpp
    homework_test.cpp
    lab_test.cpp
    lantern_test.cpp
    midend_test.cpp
    pack_test.cpp
    play_test.cpp
    pursuer_test.cpp
    review_test.cpp
    saves_test.cpp
    seen_test.cpp
    shelf_test.cpp
    suggestions_test.cpp
    workers_test.cpp
    LINK clew_game
)
