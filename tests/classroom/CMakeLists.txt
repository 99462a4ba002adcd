clew_tests(classroom SOURCES
    class_test.cpp
    marking_test.cpp
    LINK clew_game
)
