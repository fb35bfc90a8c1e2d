#pragma once

#include <mutex>
#include <utility>

#include "model/state.h"
#include "render/context_pool.h"

namespace raytoy::workspace {

/// What the parts of the workspace share. The state is for the window's thread alone: other threads hand in
/// what they have finished with `post`, and need no locks of their own.
class StateStore {
public:
    explicit StateStore(std::function<void()> wake) : contexts(wake), wake_(std::move(wake)) {}

    /// Any thread may call it. `task` runs on the window's thread.
    void post(std::function<void()> task);
    void drain();

    const State& state() const { return state_; }
    /// Has the window drawn again.
    State& edit();
    bool takeChanged() { return std::exchange(changed_, false); }

    void notify(std::string text);
    /// In the window and in the terminal. Does nothing if there are no faults.
    void reportError(const Diagnostics& faults);

    render::ContextPool contexts;

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<std::function<void()>> queue_;
    State state_;
    bool changed_ = false;
};

}  // namespace raytoy::workspace
