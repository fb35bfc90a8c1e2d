#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "driver/faults.h"

namespace faulty {

/// Models a GPU on which each context has a queue of its own. It reports a use of a texture that nothing
/// orders after another context's use, where one of the two is a write. Orders are kept as vector clocks.
class TextureOrder {
public:
    void use(unsigned texture, bool writes) {
        const std::lock_guard lock(mutex_);
        if (texture == 0) return;
        Uses& uses = textures_[texture];
        const int context = currentContext();
        for (const Clock* earlier : {&uses.writes, &uses.reads}) {
            if (earlier == &uses.reads && !writes) continue;
            for (const auto& [other, time] : *earlier) {
                if (other == context) continue;
                const bool ordered = std::max(clocks_[context][other], finished_[other]) >= time;
                if (!ordered) observe("unordered use of a texture");
                if (ordered && !std::exchange(sawOrdered_, true)) observe("ordered use of a texture");
            }
        }
        (writes ? uses.writes : uses.reads)[context] = ++clocks_[context][context];
    }

    void forget(unsigned texture) {
        const std::lock_guard lock(mutex_);
        textures_.erase(texture);
    }

    void fence(const void* sync) {
        const std::lock_guard lock(mutex_);
        fences_[sync] = clocks_[currentContext()];
    }

    void wait(const void* sync) {
        const std::lock_guard lock(mutex_);
        merge(fences_[sync], clocks_[currentContext()]);
    }

    /// The calling thread has waited for all of its context's work.
    void finish() {
        const std::lock_guard lock(mutex_);
        merge(clocks_[currentContext()], finished_);
    }

private:
    using Clock = std::map<int, long>;
    struct Uses {
        Clock reads;
        Clock writes;
    };

    static void merge(const Clock& from, Clock& into) {
        for (const auto& [context, time] : from) into[context] = std::max(into[context], time);
    }

    std::mutex mutex_;
    std::map<int, Clock> clocks_;
    std::map<const void*, Clock> fences_;
    std::map<unsigned, Uses> textures_;
    Clock finished_;
    bool sawOrdered_ = false;
};

}  // namespace faulty
