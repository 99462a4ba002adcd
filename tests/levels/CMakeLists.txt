clew_tests(levels LINK clew_art SOURCES
    campaign_test.cpp
    explorer.cpp
    explorer_test.cpp
)
