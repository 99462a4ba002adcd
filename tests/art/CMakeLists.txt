clew_tests(art SOURCES art_test.cpp LINK clew_art)
