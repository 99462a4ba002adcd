add_library(clew_maze STATIC
    best_build.cpp
    best_way.cpp
    board.cpp
    breadth_first.cpp
    build.cpp
    cursor.cpp
    difficulty.cpp
    flaw.cpp
    graph.cpp
    grid.cpp
    order_ranking.cpp
    rewinding_solver.cpp
    route_facts.cpp
    run.cpp
    sight.cpp
    solver.cpp
    strategy.cpp
    survey.cpp
)
target_include_directories(clew_maze PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(clew_maze PUBLIC tl::expected)
