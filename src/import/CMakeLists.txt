add_library(clew_import STATIC
    cell_table.cpp
    code/likeness.cpp
    code/program.cpp
    code/tables.cpp
    code/tokens.cpp
    dialects.cpp
    endpoints.cpp
    grid_reader.cpp
    interpretation.cpp
    lossless_digits.cpp
    mapping.cpp
    other_kinds.cpp
    picture/bitmap.cpp
    picture/crops.cpp
    picture/embedded_level.cpp
    picture/grid_lines.cpp
    picture/inks.cpp
    picture/orientation.cpp
    picture/palette.cpp
    picture/proof.cpp
    picture/stb.cpp
    picture/tiles.cpp
    picture/tracing.cpp
    reader.cpp
    reading.cpp
    text/blocks.cpp
    text/cells.cpp
    text/coordinates.cpp
    text/numbering.cpp
    text/outline.cpp
    text/passages.cpp
    text/posts.cpp
    text/sample.cpp
    text/wall_codes.cpp
)
set_source_files_properties(picture/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
target_link_libraries(clew_import PUBLIC clew_notation PRIVATE stb::image)
if(TURBOJPEG_LIBRARY)
    target_compile_definitions(clew_import PRIVATE CLEW_TURBOJPEG)
    target_link_libraries(clew_import PRIVATE ${TURBOJPEG_LIBRARY})
endif()
