clew_tests(generators LINK clew_generators SOURCES
    generate_test.cpp
    puzzles_test.cpp
    recipe_test.cpp
    wilson_test.cpp
)
