#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace clew::test {

/// A running program, whose output and messages go to a file. It is killed if it outlives this.
class Process {
public:
    Process(const std::vector<std::string>& command, const std::filesystem::path& output);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Returns the exit status, or -1 if a signal ended it.
    int wait();
    int stop(int signal);

    pid_t id() const { return id_; }
    /// A figure from the system's status of the process, such as "VmRSS" in kilobytes.
    long status(std::string_view field) const;

private:
    pid_t id_ = 0;
};

/// Waits for something that another process or thread brings about. False if it never comes.
bool eventually(const std::function<bool()>& condition);

}  // namespace clew::test
