clew_tests(window SOURCES desktop_test.cpp layout_test.cpp motion_test.cpp window_test.cpp LINK clew_drivers)
