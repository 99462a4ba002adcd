add_library(clew_cli STATIC
    check.cpp
    classic_mazes.cpp
    command_line.cpp
    compare.cpp
    console.cpp
    convert.cpp
    generate.cpp
    gif_writer.cpp
    level_options.cpp
    output_file.cpp
    progress_line.cpp
    render.cpp
    replay.cpp
    search_view.cpp
    solve.cpp
    subcommand.cpp
    window.cpp
)
target_compile_definitions(clew_cli PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(clew_cli PUBLIC clew_art PRIVATE clew_ui CLI11::CLI11 GIF::GIF nlohmann_json::nlohmann_json)
