#include "render/share_group.h"

#include "gl/driver.h"

namespace raytoy::render {

void Trash::empty() {
    std::vector<std::shared_ptr<void>> dropped;
    const std::lock_guard lock(mutex_);
    dropped.swap(objects_);
}

ShareGroup::Fence ShareGroup::makeFence() {
    if (!gl::driver().isSoftware) return Trash::adopt(trash, gl::Fence());
    // A software renderer would do the waiting on the reader's thread, which may be the window's.
    glFinish();
    return nullptr;
}

void ShareGroup::signal(const void* context) {
    Fence fence = makeFence();
    const std::lock_guard lock(mutex_);
    fences_[context].swap(fence);
}

void ShareGroup::waitForOthers(const void* context) {
    std::unique_lock lock(mutex_);
    const std::map<const void*, Fence> fences = fences_;
    lock.unlock();
    for (const auto& [owner, fence] : fences) {
        if (owner != context && fence) fence->wait();
    }
}

void ShareGroup::forget(const void* context) {
    {
        const std::lock_guard lock(mutex_);
        fences_.erase(context);
        window_.reset();
    }
    trash->empty();
}

void ShareGroup::signalWindow() {
    // A software renderer has finished with the window's frame once the swap returns.
    if (gl::driver().isSoftware) return;
    Fence fence = makeFence();
    {
        const std::lock_guard lock(mutex_);
        window_.swap(fence);
    }
    // While the picture is still, no other context comes by to delete the old fences.
    trash->empty();
}

ShareGroup::Fence ShareGroup::windowFence() {
    const std::lock_guard lock(mutex_);
    return window_;
}

}  // namespace raytoy::render
