#pragma once

#include "base/task.h"
#include "model/state.h"
#include "render/context_pool.h"

namespace raytoy::workspace {

/// Holds the state, and gives each writer its part. Other threads reach it only through `queue`.
class StateStore {
public:
    explicit StateStore(const std::function<void()>& wake) : queue(wake), contexts(wake) {}

    const State& state() const { return state_; }
    template <typename Part>
    StatePart<Part> part() {
        return {state_, changed_};
    }
    bool takeChanged() { return std::exchange(changed_, false); }

    void notify(std::string text, bool failed = false) {
        state_.notice = {std::move(text), failed, state_.notice.serial + 1};
        changed_ = true;
    }

    /// In the window and in the terminal. Does nothing if there are no faults.
    void reportError(const Diagnostics& faults) {
        if (faults.empty()) return;
        printDiagnostics(faults);
        const Diagnostic& first = faults.front();
        notify(first.place.file.empty() ? first.message : first.place.file + ": " + first.message, true);
    }

    /// Runs work that must not be dropped, such as a save, and reports its faults.
    void run(Executor& executor, Task::Work work) {
        Task(queue).run(executor, std::move(work),
                        [this](const Diagnostics& faults) { reportError(faults); });
    }

    MainThreadQueue queue;
    render::ContextPool contexts;

private:
    State state_;
    bool changed_ = false;
};

/// What the parts of an open shader need to write files in the background.
struct ShaderScope {
    StateStore& store;
    Executor& files;
    /// Cancelled when the shader is closed, which drops what is delivered through it.
    Task lifetime{store.queue};
};

}  // namespace raytoy::workspace
