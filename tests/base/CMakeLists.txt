clew_tests(base SOURCES
    task_test.cpp
    LINK clew_base
)
