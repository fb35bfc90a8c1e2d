#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <thread>
#include <utility>

#include "base/diagnostic.h"
#include "base/exit_cleanup.h"
#include "platform/descriptor.h"
#include "platform/process.h"
#include "platform/process_output.h"
#include "platform/system.h"

extern char** environ;

namespace raytoy::platform {
namespace {

Error cannotStart(const std::string& program, int cause) {
    return Error(fmt::format("cannot start {}: {}", program, std::generic_category().message(cause)));
}

/// A standard stream whose descriptor is empty is connected to /dev/null.
pid_t spawn(Arguments arguments, int grouping, const Descriptor& input, const Descriptor& output,
            const Descriptor& log) {
    std::vector<char*> words;
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (const Descriptor& source = stream == STDIN_FILENO    ? input
                                       : stream == STDOUT_FILENO ? output
                                                                 : log) {
            posix_spawn_file_actions_adddup2(&actions, source.number(), stream);
        } else {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        }
    }

    // Libraries open devices and ports that a child would otherwise keep busy.
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
    grouping |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#elif __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif

    // A child would otherwise go on ignoring the signals that raytoy ignores.
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, static_cast<short>(grouping | POSIX_SPAWN_SETSIGDEF));

    pid_t child = 0;
    const int fault = posix_spawnp(&child, words.front(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0) throw cannotStart(arguments.front(), fault);
    return child;
}

/// The exit status as a shell would give it.
int reap(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) return 1;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool isProgram(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

struct Process::State {
    pid_t child = 0;
    Descriptor input;
    Descriptor output;
    Descriptor data;
    bool hasData = false;
    Outcome outcome;
    std::optional<ExitCleanup> cleanup;

    void collectOutput() {
        char buffer[16384];
        const ssize_t count = read(output.number(), buffer, sizeof buffer);
        if (count > 0) {
            appendOutput(outcome.output, {buffer, static_cast<size_t>(count)}, hasData);
        } else if (count == 0 || errno != EINTR) {
            output = Descriptor();
        }
    }
};

Process::Process(const Arguments& arguments, Output kind) : state_(std::make_unique<State>()) {
    std::array<Descriptor, 2> input = makeSocketPair();
    std::array<Descriptor, 2> output = makeSocketPair();
    state_->hasData = kind == Output::Data;
    std::array<Descriptor, 2> data =
        state_->hasData ? makeSocketPair() : std::array{Descriptor(), Descriptor()};
    if (!input[0] || !output[0] || (state_->hasData && !data[0])) throw cannotStart(arguments.at(0), errno);
    fcntl(input[0].number(), F_SETFL, O_NONBLOCK);
    // In a process group of its own, the child does not get the terminal's Ctrl+C.
    state_->child =
        spawn(arguments, POSIX_SPAWN_SETPGROUP, input[1], state_->hasData ? data[1] : output[1], output[1]);
    state_->cleanup.emplace([child = state_->child] {
        kill(-child, SIGKILL);
        reap(child);
    });
    state_->input = std::move(input[0]);
    state_->output = std::move(output[0]);
    state_->data = std::move(data[0]);
}

Process::~Process() {
    if (state_->child == 0) return;
    state_->cleanup.reset();
    // Kill the whole process group, because the program may be a wrapper script.
    kill(-state_->child, SIGKILL);
    reap(state_->child);
}

bool Process::write(std::string_view bytes) {
    while (state_->input && !bytes.empty()) {
        // The output is drained while writing, because a child that blocks on its output stops reading.
        pollfd waits[] = {{state_->input.number(), POLLOUT, 0}, {state_->output.number(), POLLIN, 0}};
        poll(waits, 2, -1);
        if (waits[1].revents != 0) state_->collectOutput();
        const ssize_t count = send(state_->input.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count >= 0) {
            bytes.remove_prefix(static_cast<size_t>(count));
        } else if (errno != EAGAIN && errno != EINTR) {
            state_->input = Descriptor();
        }
    }
    return static_cast<bool>(state_->input);
}

std::optional<size_t> Process::readData(std::span<char> bytes) {
    pollfd waits[] = {{state_->data.number(), POLLIN, 0}, {state_->output.number(), POLLIN, 0}};
    poll(waits, 2, readPatienceMilliseconds);
    if (waits[1].revents != 0) state_->collectOutput();
    if (waits[0].revents == 0) return 0;
    const ssize_t count = read(state_->data.number(), bytes.data(), bytes.size());
    if (count > 0) return static_cast<size_t>(count);
    return count < 0 && errno == EINTR ? std::optional<size_t>(0) : std::nullopt;
}

std::optional<std::string> Process::readLog() {
    std::string& log = state_->outcome.output;
    pollfd wait = {state_->output.number(), POLLIN, 0};
    if (log.empty() && state_->output && poll(&wait, 1, readPatienceMilliseconds) > 0)
        state_->collectOutput();
    return log.empty() && !state_->output ? std::nullopt : std::optional(std::exchange(log, {}));
}

Process::Outcome Process::wait() {
    state_->input = Descriptor();
    state_->data = Descriptor();
    while (state_->output) state_->collectOutput();
    state_->cleanup.reset();
    if (state_->child != 0) state_->outcome.status = reap(std::exchange(state_->child, 0));
    return state_->outcome;
}

void startDetached(const Arguments& arguments) {
    const pid_t child = spawn(arguments, POSIX_SPAWN_SETSID, Descriptor(), Descriptor(), Descriptor());
    // Unless something waits for it, the child stays a zombie for as long as raytoy runs.
    std::thread(reap, child).detach();
}

bool isOnPath(const std::string& program) {
    if (program.find('/') != std::string::npos) return isProgram(program);
    const std::string searchPath = environmentVariable("PATH").value_or("/bin:/usr/bin");
    const std::vector<std::string_view> folders = split(searchPath, ':');
    return std::any_of(folders.begin(), folders.end(),
                       [&](std::string_view folder) { return isProgram(Path(folder) / program); });
}

}  // namespace raytoy::platform
