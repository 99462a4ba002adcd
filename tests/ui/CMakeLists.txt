clew_tests(ui SOURCES
    authoring_test.cpp
    campaign_screens_test.cpp
    controller_test.cpp
    drawing_test.cpp
    editor_screen_test.cpp
    first_meeting_test.cpp
    help_test.cpp
    history_test.cpp
    homework_screen_test.cpp
    import_test.cpp
    keeping_test.cpp
    lab_screen_test.cpp
    look_test.cpp
    menus_test.cpp
    monkey_test.cpp
    page_test.cpp
    phone_test.cpp
    play_screen_test.cpp
    puzzle_screens_test.cpp
    screen_reader_test.cpp
    sharing_test.cpp
    solid_thread_test.cpp
    sound_test.cpp
    truth_test.cpp
    LINK clew_drivers
)
