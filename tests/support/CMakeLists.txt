add_library(clew_test_support STATIC
    boards.cpp every_build.cpp
    scratch.cpp sketch.cpp
)
target_include_directories(clew_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(clew_test_support PUBLIC CLEW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(clew_test_support PUBLIC clew_generators GTest::gmock rapidcheck)
