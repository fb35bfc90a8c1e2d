#pragma once

#include <functional>
#include <memory>

namespace raytoy::platform {

/// A thread with as much stack as a main thread has on Linux. A std::thread gets 512 KB on macOS, which
/// deeply nested shaders overflow in the front end and in the driver.
class Thread {
public:
    static constexpr unsigned stackBytes = 8U << 20U;

    /// Throws a std::system_error if the system has no thread to give.
    explicit Thread(std::function<void()> work);
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;
    /// Waits for the work to end.
    ~Thread();

private:
    struct Native;

    std::function<void()> work_;
    std::unique_ptr<Native> native_;
};

}  // namespace raytoy::platform
