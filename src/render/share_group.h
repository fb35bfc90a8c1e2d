#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "gl/objects.h"

namespace raytoy::render {

/// GL objects that were dropped, perhaps on a thread with no context, and are still to be deleted.
class Trash {
public:
    /// Takes ownership of a GL object, or a struct of them, so that any thread may drop it.
    template <typename Object>
    static std::shared_ptr<Object> adopt(const std::shared_ptr<Trash>& trash, Object object) {
        return {new Object(std::move(object)), [trash](Object* dropped) {
                    const std::lock_guard lock(trash->mutex_);
                    trash->objects_.emplace_back(dropped);
                }};
    }

    /// Needs a current context.
    void empty();

private:
    std::mutex mutex_;
    std::vector<std::shared_ptr<void>> objects_;
};

/// What contexts that share objects have in common. GL promises no order between two contexts' commands, so
/// each leaves a fence after its work, and waits for the others' before it goes on.
class ShareGroup {
public:
    using Fence = std::shared_ptr<const gl::Fence>;

    /// Call these two with `context` current.
    void signal(const void* context);
    void waitForOthers(const void* context);
    /// Deletes the fences of a context that is about to go, and the window's. The context must be current.
    void forget(const void* context);

    /// The window only reads, so it is waited for only before a texture that it has shown is drawn into
    /// again.
    void signalWindow();
    /// Null if there is nothing to wait for.
    Fence windowFence();

    const std::shared_ptr<Trash> trash = std::make_shared<Trash>();

private:
    Fence makeFence();

    std::mutex mutex_;
    std::map<const void*, Fence> fences_;
    Fence window_;
};

}  // namespace raytoy::render
