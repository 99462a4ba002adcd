find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(support)

# One test program for each folder: clew_tests(NAME SOURCES files... LINK targets...)
function(clew_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
    add_executable(${name}_tests ${ARG_SOURCES})
    target_link_libraries(${name}_tests PRIVATE clew_test_support GTest::gmock_main ${ARG_LINK})
    # A fixed seed makes the property tests repeatable.
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2027 max_success=300" TIMEOUT 900)
endfunction()

add_subdirectory(base)
add_subdirectory(maze)
add_subdirectory(notation)
add_subdirectory(import)
add_subdirectory(classroom)
add_subdirectory(platform)
add_subdirectory(cli)
add_subdirectory(generators)
add_subdirectory(levels)
add_subdirectory(game)
add_subdirectory(art)
add_subdirectory(drivers)
add_subdirectory(ui)
add_subdirectory(window)
# Only clang can link the fuzzer, but it is compiled and linted with everything else.
add_library(fuzzer_source OBJECT fuzz/reader_fuzzer.cpp)
target_link_libraries(fuzzer_source PRIVATE clew_classroom clew_import)

if(CLEW_BENCHMARKS)
    add_subdirectory(bench)
endif()
