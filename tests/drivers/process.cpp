#include "drivers/process.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace clew::test {

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& output) {
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
    if (id_ != 0 && kill(id_, SIGKILL) == 0) wait();
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int Process::stop(int signal) {
    if (id_ == 0) throw std::logic_error("the process has already ended");
    kill(id_, signal);
    return wait();
}

long Process::status(std::string_view field) const {
    const std::string text = contentsOf("/proc/" + std::to_string(id_) + "/status");
    const std::size_t found = text.find("\n" + std::string(field) + ":");
    return found == std::string::npos ? 0 : std::stol(text.substr(found + field.size() + 2));
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    for (const auto end = std::chrono::steady_clock::now() + 30s; !condition();
         std::this_thread::sleep_for(10ms)) {
        if (std::chrono::steady_clock::now() > end) return false;
    }
    return true;
}

}  // namespace clew::test
