add_library(clew_formats STATIC
    array_literal.cpp
    cells.cpp
    diagnostic.cpp
    dialects.cpp
    digits.cpp
    drawing.cpp
    encoding.cpp
    files.cpp
    findings.cpp
    folder.cpp
    header.cpp
    marks.cpp
    outline.cpp
    reader.cpp
    sample.cpp
    sheet.cpp
    source.cpp
    text.cpp
    translation.cpp
    writer.cpp
)
target_link_libraries(clew_formats PUBLIC clew_maze fmt::fmt PRIVATE utf8::cpp)
