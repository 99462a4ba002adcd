clew_tests(cli SOURCES
    command_line_test.cpp
    commands_test.cpp
    docs_test.cpp
    generate_test.cpp
    output_test.cpp
    packs_test.cpp
    puzzles_test.cpp
    shell.cpp
    solid_thread_test.cpp
    teaching_test.cpp
    LINK clew_game GIF::GIF nlohmann_json::nlohmann_json
)
target_compile_definitions(cli_tests PRIVATE CLEW_PROGRAM_DIR="$<TARGET_FILE_DIR:clew>")
add_dependencies(cli_tests clew)
