#include "workspace/state_store.h"

namespace raytoy::workspace {

void Desk::send(std::function<void()> letter) {
    {
        const std::lock_guard lock(mutex_);
        letters_.push_back(std::move(letter));
    }
    wake_();
}

void Desk::readLetters() {
    std::vector<std::function<void()>> letters;
    {
        const std::lock_guard lock(mutex_);
        letters.swap(letters_);
    }
    for (const std::function<void()>& letter : letters) letter();
}

State& Desk::edit() {
    changed_ = true;
    return state_;
}

void Desk::tell(std::string text) {
    edit().notice = {std::move(text), false, state_.notice.serial + 1};
}

void Desk::complain(const Diagnostics& faults) {
    if (faults.empty()) return;
    printDiagnostics(faults);
    const auto& [severity, place, message, sourceLine] = faults.front();
    edit().notice = {place.file.empty() ? message : place.file + ": " + message, true,
                     state_.notice.serial + 1};
}

}  // namespace raytoy::workspace
