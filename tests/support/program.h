#pragma once

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "support/temp_folder.h"

extern char** environ;

namespace raytoy::test {

using Words = std::vector<std::string>;

struct Launch {
    /// The working directory; by default an empty one.
    Path folder;
    /// On top of the test's own, less its display and with a home of its own. An empty value unsets.
    std::map<std::string, std::string> environment;
};

struct Outcome {
    /// As a shell gives it: 128 and the number, if a signal ended the program.
    int status = 0;
    std::string out;
    std::string err;
};

inline std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << "\n" << outcome.err;
}

/// A running program, which is killed if the test does not wait for it.
class Program {
public:
    /// The first word is looked for on PATH.
    explicit Program(Words command, const Launch& launch = {}) {
        const Path folder = launch.folder.empty() ? scratch_ / "work" : launch.folder;
        std::filesystem::create_directories(folder);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, (scratch_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addopen(&actions, 2, (scratch_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
        Words variables = environmentFor(launch);
        const int fault = posix_spawnp(&id_, command.at(0).c_str(), &actions, nullptr,
                                       pointersTo(command).data(), pointersTo(variables).data());
        posix_spawn_file_actions_destroy(&actions);
        if (fault != 0) throw std::runtime_error("cannot start " + command[0]);
    }
    ~Program() {
        if (id_ == 0) return;
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    pid_t id() const { return id_; }
    void signal(int number) const {
        if (id_ != 0) kill(id_, number);
    }
    std::string errSoFar() const { return readFile(scratch_ / "err"); }

    Outcome wait() {
        int status = 0;
        waitpid(std::exchange(id_, 0), &status, 0);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(scratch_ / "out"),
                errSoFar()};
    }

private:
    Words environmentFor(const Launch& launch) const {
        std::map<std::string, std::string> variables = launch.environment;
        variables.emplace("HOME", toUtf8(scratch_ / "home"));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
            variables.emplace(name, "");
        }
        for (char** entry = environ; *entry; ++entry) {
            const std::string text = *entry;
            variables.emplace(text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
        }
        Words entries;
        for (const auto& [name, value] : variables) {
            if (!value.empty()) entries.push_back(std::string(name).append("=").append(value));
        }
        return entries;
    }

    static std::vector<char*> pointersTo(Words& words) {
        std::vector<char*> pointers;
        for (std::string& word : words) pointers.push_back(word.data());
        pointers.push_back(nullptr);
        return pointers;
    }

    TempFolder scratch_;
    pid_t id_ = 0;
};

/// RAYTOY_PROGRAM names another, such as a script that runs raytoy.exe under Wine.
inline std::string raytoyPath() {
    const char* other = std::getenv("RAYTOY_PROGRAM");
    return other ? other : RAYTOY_BINARY_DIR "/raytoy";
}

inline Outcome runProgram(Words command, const Launch& launch = {}) {
    return Program(std::move(command), launch).wait();
}

/// Runs the raytoy of this build.
inline Outcome runRaytoy(Words arguments, const Launch& launch = {}) {
    arguments.insert(arguments.begin(), raytoyPath());
    return runProgram(std::move(arguments), launch);
}

/// Whether `condition` comes true. The time allowed is far more than a busy machine needs.
inline bool comesTrue(const std::function<bool()>& condition) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace raytoy::test
