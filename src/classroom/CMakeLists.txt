add_library(clew_classroom STATIC
    answer.cpp
    answer_lists.cpp
    answer_tables.cpp
    class_list.cpp
    divergence.cpp
    exercise.cpp
    marking.cpp
    names.cpp
)
target_link_libraries(clew_classroom PUBLIC clew_generators clew_notation)
