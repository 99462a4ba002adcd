#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(clew::cli::runProgram({argv, argv + argc}));
}
