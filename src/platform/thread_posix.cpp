#include <pthread.h>

#include <system_error>

#include "platform/thread.h"

namespace raytoy::platform {

struct Thread::Native {
    pthread_t id{};
};

Thread::Thread(std::function<void()> work) : work_(std::move(work)), native_(std::make_unique<Native>()) {
    const auto run = [](void* thread) -> void* {
        static_cast<Thread*>(thread)->work_();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackBytes);
    const int fault = pthread_create(&native_->id, &attributes, run, this);
    pthread_attr_destroy(&attributes);
    if (fault != 0) throw std::system_error(fault, std::generic_category(), "cannot start a thread");
}

Thread::~Thread() {
    pthread_join(native_->id, nullptr);
}

}  // namespace raytoy::platform
