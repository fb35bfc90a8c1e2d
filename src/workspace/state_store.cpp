#include "workspace/state_store.h"

namespace raytoy::workspace {

void StateStore::post(std::function<void()> task) {
    {
        const std::lock_guard lock(mutex_);
        queue_.push_back(std::move(task));
    }
    wake_();
}

void StateStore::drain() {
    std::vector<std::function<void()>> queued;
    {
        const std::lock_guard lock(mutex_);
        queued.swap(queue_);
    }
    for (const std::function<void()>& task : queued) task();
}

State& StateStore::edit() {
    changed_ = true;
    return state_;
}

void StateStore::notify(std::string text) {
    edit().notice = {std::move(text), false, state_.notice.serial + 1};
}

void StateStore::reportError(const Diagnostics& faults) {
    if (faults.empty()) return;
    printDiagnostics(faults);
    const auto& [severity, place, message, sourceLine] = faults.front();
    edit().notice = {place.file.empty() ? message : place.file + ": " + message, true,
                     state_.notice.serial + 1};
}

}  // namespace raytoy::workspace
