clew_tests(window SOURCES window_test.cpp LINK clew_drivers)
