clew_tests(classroom SOURCES
    homework_test.cpp
    LINK clew_game
)
