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
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In a unity build, g++ objects to a coroutine whose locals have types of their own file.
    add_compile_options(-Wno-subobject-linkage)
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
    # clang 14 cannot check the types of functions in coroutines.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize=function)
endif()

if(EMSCRIPTEN)
    include(packaging/web.cmake)
    return()
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# Names everything that is missing or too old at once. ./run looks for the words "too old".
macro(clew_check_version name found oldest)
    # Debian 12's SDL2_image gives a placeholder for its version.
    if("${found}" MATCHES "^[0-9]" AND "${found}" VERSION_LESS ${oldest})
        string(APPEND unmet "\n  ${name} ${found} is too old: Clew needs ${oldest} or later")
    endif()
endmacro()
# find_package is not given the version, as some libraries would then refuse a later major one.
macro(clew_find name oldest)
    find_package(${name} QUIET)
    if(${name}_FOUND)
        clew_check_version(${name} "${${name}_VERSION}" ${oldest})
    else()
        string(APPEND unmet "\n  ${name} was not found: Clew needs ${oldest} or later")
    endif()
endmacro()

# These are Debian 12's, the oldest that Clew is tested with.
set(unmet "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    clew_check_version(g++ ${CMAKE_CXX_COMPILER_VERSION} 12)
endif()
clew_find(CLI11 2.1)
clew_find(fmt 9.1)
clew_find(Fontconfig 2.14)
clew_find(nlohmann_json 3.11)
clew_find(SDL2 2.26)
clew_find(SDL2_image 2.6)
clew_find(SDL2_ttf 2.20)
clew_find(tl-expected 1.0)
clew_find(utf8cpp 3.2)
find_path(STB_FOLDER stb/stb_image.h)
if(NOT STB_FOLDER)
    string(APPEND unmet "\n  stb_image was not found: Clew needs 2.27 or later")
endif()
if(unmet)
    message(FATAL_ERROR "Clew cannot be built here:${unmet}")
endif()

add_library(stb::image INTERFACE IMPORTED)
target_include_directories(stb::image INTERFACE ${STB_FOLDER})

# Each folder uses only those above it.
add_subdirectory(src/maze)
add_subdirectory(src/formats)
add_subdirectory(src/generators)
add_subdirectory(src/platform)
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
