find_package(utf8cpp REQUIRED)

add_library(clew_formats STATIC
    diagnostic.cpp
    files.cpp
    findings.cpp
    folder.cpp
    header.cpp
    reader.cpp
    source.cpp
    text.cpp
    writer.cpp
)
target_link_libraries(clew_formats PUBLIC clew_maze fmt::fmt PRIVATE utf8cpp)
