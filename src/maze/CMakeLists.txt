add_library(clew_maze STATIC
    best_build.cpp
    best_way.cpp
    board.cpp
    breadth_first.cpp
    build.cpp
    cursor.cpp
    difficulty.cpp
    estimate.cpp
    flaw.cpp
    graph.cpp
    grid.cpp
    order_ranking.cpp
    queue_search.cpp
    rewinding_solver.cpp
    route_facts.cpp
    run.cpp
    search_plan.cpp
    sight.cpp
    solid_thread.cpp
    solver.cpp
    strategy.cpp
    survey.cpp
    wall_follower.cpp
)
target_link_libraries(clew_maze PUBLIC clew_base)
