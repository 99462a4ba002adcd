add_library(clew_cli STATIC
    check.cpp
    console.cpp
    convert.cpp
    generate.cpp
    level_options.cpp
    program.cpp
    progress_line.cpp
    render.cpp
    replay.cpp
    search_view.cpp
    solve.cpp
    subcommand.cpp
    window.cpp
)
target_compile_definitions(clew_cli PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(clew_cli PUBLIC clew_formats PRIVATE clew_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
