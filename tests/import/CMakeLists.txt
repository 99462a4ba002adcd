clew_tests(import SOURCES
    dialect_test.cpp
    endpoints_test.cpp
    message_test.cpp
    pack_text_test.cpp
    picture_test.cpp
    read_as.cpp
    round_trip_test.cpp
    saving_test.cpp
    structures_test.cpp
    LINK clew_import
)
