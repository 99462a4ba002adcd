clew_tests(notation SOURCES
    link_test.cpp
    LINK clew_notation
)
