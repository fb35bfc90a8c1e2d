#include "base/exit_cleanup.h"

#include <cstdlib>
#include <mutex>

namespace raytoy {
namespace {

struct Cleanups {
    std::mutex mutex;
    std::list<std::function<void()>> newestFirst;
};

Cleanups& allCleanups() {
    static Cleanups cleanups;
    return cleanups;
}

}  // namespace

ExitCleanup::ExitCleanup(std::function<void()> work) {
    Cleanups& all = allCleanups();
    const std::lock_guard lock(all.mutex);
    entry_ = all.newestFirst.insert(all.newestFirst.begin(), std::move(work));
}

ExitCleanup::~ExitCleanup() {
    Cleanups& all = allCleanups();
    const std::lock_guard lock(all.mutex);
    all.newestFirst.erase(entry_);
}

void exitAfterCleanups(int status) {
    Cleanups& all = allCleanups();
    // The lock is held to the end, so that no other thread starts something that needs a cleanup.
    const std::lock_guard lock(all.mutex);
    for (const std::function<void()>& work : all.newestFirst) work();
    std::_Exit(status);
}

}  // namespace raytoy
