add_executable(reader_fuzzer reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer PRIVATE clew_import)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
