# The site, in the build folder's site/. Only Emscripten's toolchain comes here.

# WebAssembly uses the libraries that are headers alone. Its compiler must not see the rest of the system's
# headers, so each is linked into a folder of its own.
function(clew_header_library target header)
    find_path(${target}_FOLDER ${header} PATHS /usr/include /usr/local/include PATH_SUFFIXES utf8cpp
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
    foreach(entry ${ARGN})
        file(CREATE_LINK ${${target}_FOLDER}/${entry} ${PROJECT_BINARY_DIR}/include/${entry} SYMBOLIC)
    endforeach()
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
endfunction()
clew_header_library(fccp::csv libfccp/csv.h libfccp)
clew_header_library(fmt::fmt fmt/format.h fmt)
clew_header_library(nlohmann_json::nlohmann_json nlohmann/json.hpp nlohmann)
clew_header_library(stb::image stb/stb_image.h stb)
clew_header_library(tl::expected tl/expected.hpp tl)
clew_header_library(utf8::cpp utf8.h utf8.h utf8)
# These leave out the locales and streams, which the game does not use.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO)

set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-fwasm-exceptions -msimd128)
foreach(folder base maze generators notation import platform/web classroom game art ui)
    add_subdirectory(${PROJECT_SOURCE_DIR}/src/${folder} src/${folder})
endforeach()
# The inner loops are worth their size.
target_compile_options(clew_maze PRIVATE -O3)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/art/map_painter.cpp ${PROJECT_SOURCE_DIR}/src/art/tile_light.cpp
    TARGET_DIRECTORY clew_art PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)

add_executable(clew ${PROJECT_SOURCE_DIR}/src/page_main.cpp)
target_link_libraries(clew PRIVATE clew_ui)
target_link_options(clew PRIVATE -fwasm-exceptions -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
# The library for zip files on the desktop is not headers alone. ./run fetches this one.
target_link_options(clew PRIVATE "SHELL:--extern-pre-js \"${PROJECT_BINARY_DIR}/npm/fflate/node_modules/fflate/umd/index.js\"")
foreach(folder assets levels)
    file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    set_property(TARGET clew APPEND PROPERTY LINK_DEPENDS ${embedded})
    target_link_options(clew PRIVATE "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/${folder}@/${folder}\"")
endforeach()

add_custom_target(site ALL
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/site.cmake
    DEPENDS clew VERBATIM)

add_executable(search_probe EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/search_probe.cpp)
target_link_libraries(search_probe PRIVATE clew_generators fmt::fmt)
target_link_options(search_probe PRIVATE -fwasm-exceptions -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH)
