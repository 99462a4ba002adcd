add_library(clew_formats STATIC
    answer.cpp
    answer_lists.cpp
    answer_tables.cpp
    bitmap.cpp
    blocks.cpp
    build_text.cpp
    cells.cpp
    chapter_notes.cpp
    code_tokens.cpp
    coordinates.cpp
    diagnostic.cpp
    dialects.cpp
    digits.cpp
    encoding.cpp
    flaws.cpp
    header.cpp
    inks.cpp
    interpretation.cpp
    level_reader.cpp
    link.cpp
    marks.cpp
    numbering.cpp
    other_kinds.cpp
    outline.cpp
    pack_text.cpp
    passages.cpp
    posts.cpp
    program.cpp
    reader.cpp
    reporter.cpp
    ruling.cpp
    sample.cpp
    sheet.cpp
    stb_image.cpp
    tables.cpp
    text.cpp
    tracing.cpp
    wall_codes.cpp
    writer.cpp
)
set_source_files_properties(stb_image.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
target_link_libraries(clew_formats PUBLIC clew_maze fmt::fmt utf8::cpp PRIVATE stb::image)
if(TURBOJPEG_LIBRARY)
    target_compile_definitions(clew_formats PRIVATE CLEW_TURBOJPEG)
    target_link_libraries(clew_formats PRIVATE ${TURBOJPEG_LIBRARY})
endif()
