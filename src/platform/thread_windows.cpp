#include <thread>

#include "platform/thread.h"

namespace raytoy::platform {

/// Every thread gets the stack size that the program was linked with; see cmake/Dependencies.cmake.
struct Thread::Native {
    std::thread thread;
};

Thread::Thread(std::function<void()> work) : work_(std::move(work)), native_(std::make_unique<Native>()) {
    native_->thread = std::thread([this] { work_(); });
}

Thread::~Thread() {
    native_->thread.join();
}

}  // namespace raytoy::platform
