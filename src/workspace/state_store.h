#pragma once

#include <mutex>
#include <utility>

#include "model/state.h"
#include "render/context_pool.h"

namespace raytoy::workspace {

/// What the parts of the workspace share. The state is for the window's thread alone: other threads hand in
/// what they have finished with `send`, and need no locks of their own.
class Desk {
public:
    explicit Desk(std::function<void()> wake) : lanes(wake), wake_(std::move(wake)) {}

    /// Any thread may call it. `letter` runs on the window's thread.
    void send(std::function<void()> letter);
    void readLetters();

    const State& state() const { return state_; }
    /// Has the window drawn again.
    State& edit();
    bool takeChanged() { return std::exchange(changed_, false); }

    void tell(std::string text);
    /// In the window and in the terminal. Does nothing if there are no faults.
    void complain(const Diagnostics& faults);

    render::LanePool lanes;

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<std::function<void()>> letters_;
    State state_;
    bool changed_ = false;
};

}  // namespace raytoy::workspace
