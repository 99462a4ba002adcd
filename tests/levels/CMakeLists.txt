clew_tests(levels LINK clew_formats SOURCES
    campaign_test.cpp
    explorer.cpp
    explorer_test.cpp
)
