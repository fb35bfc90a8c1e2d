#include "platform/interrupt_deadline.h"

#include <chrono>
#include <cstdio>

#include "base/exit_cleanup.h"
#include "platform/system.h"

namespace raytoy::platform {

InterruptDeadline::InterruptDeadline(std::string message, int status) {
    const std::atomic<bool>& interrupted = catchInterrupts();
    thread_ = std::thread([&interrupted, met = met_.get_future(), text = std::move(message), status] {
        // The flag is polled, because a signal handler cannot safely notify a condition variable.
        while (!interrupted) {
            if (met.wait_for(std::chrono::milliseconds(200)) == std::future_status::ready) return;
        }
        if (met.wait_for(std::chrono::seconds(2)) == std::future_status::ready) return;
        std::fputs(text.c_str(), stderr);
        exitAfterCleanups(status);
    });
}

InterruptDeadline::~InterruptDeadline() {
    met_.set_value();
    thread_.join();
}

}  // namespace raytoy::platform
