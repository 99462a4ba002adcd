clew_tests(game SOURCES
    build_session_test.cpp
    bundle_test.cpp
    daily_test.cpp
    editor_test.cpp
    lab_test.cpp
    lantern_test.cpp
    lint_test.cpp
    organiser_test.cpp
    pack_test.cpp
    play_test.cpp
    pursuer_test.cpp
    race_test.cpp
    reactions_test.cpp
    review_test.cpp
    saves_test.cpp
    seen_test.cpp
    suggestions_test.cpp
    walk_session_test.cpp
    workers_test.cpp
    LINK clew_game
)
