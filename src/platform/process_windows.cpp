#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <thread>
#include <utility>

#include "base/diagnostic.h"
#include "base/exit_cleanup.h"
#include "platform/command_line_quoting.h"
#include "platform/process.h"
#include "platform/process_output.h"
#include "platform/system.h"
#include "platform/win32.h"

namespace raytoy::platform {
namespace {

Error cannotStart(const std::string& program, const std::string& cause) {
    return Error(fmt::format("cannot start {}: {}", program, cause));
}

/// Searches PATH. Unlike the system's search it skips the working directory, which may hold untrusted files.
std::optional<Path> findProgram(const std::string& program) {
    const std::string searchPath = environmentVariable("PATH").value_or("");
    const bool hasFolder = toPath(program).has_parent_path();
    for (const std::string_view folder :
         hasFolder ? std::vector<std::string_view>{"."} : split(searchPath, ';')) {
        for (const char* ending : {".exe", ".cmd", ".bat", ""}) {
            const Path path = toPath(folder) / toPath(program + ending);
            std::error_code ignored;
            if (!folder.empty() && path.has_extension() && is_regular_file(path, ignored)) return path;
        }
    }
    return std::nullopt;
}

/// The three handles, if given, become the child's standard streams.
Handle spawn(const Arguments& arguments, DWORD flags, HANDLE input = nullptr, HANDLE output = nullptr,
             HANDLE log = nullptr) {
    const std::optional<Path> program = findProgram(arguments.at(0));
    if (!program) throw cannotStart(arguments[0], "it is not on PATH");
    std::string line = quotedForWindows(toUtf8(*program));
    for (size_t index = 1; index < arguments.size(); ++index) {
        // A batch file goes through cmd.exe, in which no quoting makes these plain text.
        if (endingOf(*program) != ".exe" && arguments[index].find_first_of("\"%!\r\n") != std::string::npos)
            throw cannotStart(arguments[0], "a batch file cannot take " + arguments[index]);
        line.append(" ").append(quotedForWindows(arguments[index]));
    }
    // Children are started one at a time, or one would inherit the pipes meant for another.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    if (input) {
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = input;
        startup.hStdOutput = output;
        startup.hStdError = log;
        for (HANDLE end : {input, output, log})
            SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    std::wstring wideLine = toPath(line).native();
    PROCESS_INFORMATION child{};
    const BOOL started = CreateProcessW(nullptr, wideLine.data(), nullptr, nullptr, input ? TRUE : FALSE,
                                        flags, nullptr, nullptr, &startup, &child);
    const std::error_code fault = lastSystemFault();
    for (HANDLE end : {input, output, log}) SetHandleInformation(end, HANDLE_FLAG_INHERIT, 0);
    if (!started) throw cannotStart(arguments[0], fault.message());
    CloseHandle(child.hThread);
    return Handle(child.hProcess);
}

struct Pipe {
    Pipe() {
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        if (!CreatePipe(&from, &to, nullptr, 1 << 20))
            throw Error("cannot make a pipe: " + lastSystemFault().message());
        reading.reset(from);
        writing.reset(to);
    }

    Handle reading;
    Handle writing;
};

}  // namespace

struct Process::State {
    Handle child;
    Handle input;
    /// Drains the output, because a child that blocks on its output stops reading.
    std::thread collector;
    Handle data;
    /// For the output, and for whether the collector has met its end.
    std::mutex mutex;
    bool collected = false;
    Outcome outcome;
    std::optional<ExitCleanup> cleanup;
};

Process::Process(const Arguments& arguments, Output kind) : state_(std::make_unique<State>()) {
    Pipe input;
    Pipe output;
    Pipe data;
    const bool hasData = kind == Output::Data;
    state_->child = spawn(arguments, CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP, input.reading.get(),
                          (hasData ? data : output).writing.get(), output.writing.get());
    state_->cleanup.emplace([child = state_->child.get()] {
        TerminateProcess(child, 1);
        WaitForSingleObject(child, INFINITE);
    });
    state_->input = std::move(input.writing);
    state_->data = std::move(data.reading);
    state_->collector = std::thread([&state = *state_, hasData, pipe = std::move(output.reading)] {
        char buffer[16384];
        for (DWORD count = 0; ReadFile(pipe.get(), buffer, sizeof buffer, &count, nullptr);) {
            const std::lock_guard lock(state.mutex);
            appendOutput(state.outcome.output, {buffer, count}, hasData);
        }
        const std::lock_guard lock(state.mutex);
        state.collected = true;
    });
}

Process::~Process() {
    if (!state_->collector.joinable()) return;
    TerminateProcess(state_->child.get(), 1);
    wait();
}

bool Process::write(std::string_view bytes) {
    for (DWORD count = 0; state_->input && !bytes.empty(); bytes.remove_prefix(count)) {
        const auto length = static_cast<DWORD>(std::min<size_t>(bytes.size(), 1 << 20));
        if (!WriteFile(state_->input.get(), bytes.data(), length, &count, nullptr)) state_->input.reset();
    }
    return state_->input != nullptr;
}

std::optional<size_t> Process::readData(std::span<char> bytes) {
    // A read of an anonymous pipe cannot time out, so it starts only once there is something to read.
    DWORD count = 0;
    for (int waited = 0; count == 0; ++waited) {
        if (!PeekNamedPipe(state_->data.get(), nullptr, 0, nullptr, &count, nullptr)) return std::nullopt;
        if (count == 0 && waited == readPatienceMilliseconds) return 0;
        if (count == 0) Sleep(waited == 0 ? 0 : 1);
    }
    const auto length = static_cast<DWORD>(std::min<size_t>(bytes.size(), 1 << 20));
    if (!ReadFile(state_->data.get(), bytes.data(), length, &count, nullptr)) return std::nullopt;
    return count;
}

std::optional<std::string> Process::readLog() {
    for (int waited = 0; waited < readPatienceMilliseconds; ++waited) {
        if (const std::lock_guard lock(state_->mutex); !state_->outcome.output.empty()) {
            return std::exchange(state_->outcome.output, {});
        } else if (state_->collected) {
            return std::nullopt;
        }
        Sleep(1);
    }
    return std::string();
}

Process::Outcome Process::wait() {
    state_->input.reset();
    state_->data.reset();
    WaitForSingleObject(state_->child.get(), INFINITE);
    if (state_->collector.joinable()) state_->collector.join();
    DWORD status = 1;
    GetExitCodeProcess(state_->child.get(), &status);
    state_->outcome.status = static_cast<int>(status);
    return state_->outcome;
}

void startDetached(const Arguments& arguments) {
    // A console program gets a console of its own, and a GUI program ignores the flag.
    spawn(arguments, CREATE_NEW_CONSOLE);
}

bool isOnPath(const std::string& program) {
    return findProgram(program).has_value();
}

}  // namespace raytoy::platform
