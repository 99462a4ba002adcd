clew_tests(maze SOURCES
    best_way_test.cpp
    board_test.cpp
    build_test.cpp
    minotaur_test.cpp
    other_searches_test.cpp
    route_facts_test.cpp
    run_test.cpp
    search_test.cpp
    sight_test.cpp
    solid_thread_test.cpp
)
