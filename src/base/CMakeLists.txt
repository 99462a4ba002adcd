add_library(clew_base STATIC
    diagnostic.cpp
    encoding.cpp
    reporter.cpp
    text.cpp
    words.cpp
)
target_include_directories(clew_base PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(clew_base PUBLIC fmt::fmt tl::expected utf8::cpp)
