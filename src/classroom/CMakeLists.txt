add_library(clew_classroom STATIC
    answer.cpp
    answer_lists.cpp
    class_list.cpp
    class_marks.cpp
    columns.cpp
    csv.cpp
    exercise.cpp
    hand_ins.cpp
    list_marking.cpp
    marking.cpp
    model_answer.cpp
    names.cpp
    owners.cpp
    roster.cpp
    table_marking.cpp
)
target_link_libraries(clew_classroom PUBLIC clew_generators clew_import clew_platform PRIVATE fccp::csv)
