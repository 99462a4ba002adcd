cmake_minimum_required(VERSION 3.22)
project(clew VERSION 1.0.0 DESCRIPTION "A maze game that races you against a backtracking solver" LANGUAGES CXX)

option(CLEW_TESTS "Build the tests" OFF)
option(CLEW_BENCHMARKS "Build the benchmarks (needs CLEW_TESTS)" OFF)
option(CLEW_FUZZ "Build the fuzzer (needs clang)" OFF)
option(CLEW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CLEW_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 imagines an overlap in "text" + std::string.
    add_compile_options(-Wno-restrict)
endif()
if(CLEW_WERROR)
    add_compile_options(-Werror)
endif()
if(CLEW_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(CLEW_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)

# Each folder uses only those above it.
add_subdirectory(src/maze)
add_subdirectory(src/formats)
add_subdirectory(src/generators)
add_subdirectory(src/game)
add_subdirectory(src/art)
add_subdirectory(src/ui)
add_subdirectory(src/cli)

add_executable(clew src/main.cpp)
target_link_libraries(clew PRIVATE clew_cli)

# The program looks for its files beside itself, so the build folder links to them.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/clew)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/clew/${folder} SYMBOLIC)
endforeach()

add_subdirectory(packaging)

if(CLEW_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(CLEW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
