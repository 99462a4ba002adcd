clew_tests(platform SOURCES files_test.cpp LINK clew_platform)
