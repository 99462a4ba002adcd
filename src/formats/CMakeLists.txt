add_library(clew_formats STATIC
    array_literal.cpp
    build_text.cpp
    cells.cpp
    chapter_notes.cpp
    diagnostic.cpp
    dialects.cpp
    digits.cpp
    encoding.cpp
    flaws.cpp
    header.cpp
    interpretation.cpp
    link.cpp
    marks.cpp
    outline.cpp
    pack_text.cpp
    posts.cpp
    reader.cpp
    reporter.cpp
    sample.cpp
    sheet.cpp
    text.cpp
    writer.cpp
)
target_link_libraries(clew_formats PUBLIC clew_maze fmt::fmt utf8::cpp)
