find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE SDL2::SDL2 SDL2_ttf::SDL2_ttf)

add_executable(clew_bench
    advice_bench.cpp
    compare.cpp
    growth_bench.cpp
    insight_bench.cpp
    puzzle_bench.cpp
    search_bench.cpp
    stall_bench.cpp
    thread_bench.cpp
    window_bench.cpp
)
target_compile_definitions(clew_bench PRIVATE CLEW_BARE_WINDOW="$<TARGET_FILE:bare_window>")
target_link_libraries(clew_bench PRIVATE clew_drivers Boost::headers benchmark::benchmark_main)
add_dependencies(clew_bench bare_window)

add_executable(search_probe search_probe.cpp)
target_link_libraries(search_probe PRIVATE clew_generators fmt::fmt)
