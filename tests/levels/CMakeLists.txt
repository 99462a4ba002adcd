clew_tests(levels LINK clew_game SOURCES
    campaign_test.cpp
    explorer.cpp
    explorer_test.cpp
)
