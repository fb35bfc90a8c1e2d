#pragma once

#include <atomic>
#include <mutex>

#include "base/image.h"
#include "io/ffmpeg.h"
#include "platform/thread.h"

namespace raytoy::io {

/// A camera that is switched on for as long as this lives.
class Camera {
public:
    /// `device` is as platform::cameraInput takes it. `ended` runs on the camera's thread if that stops or
    /// never starts.
    Camera(const std::string& device, std::function<void(const Diagnostics&)> ended);
    ~Camera() { closing_ = true; }

    /// RGBA, top row first. Null until there is one.
    std::shared_ptr<const Image> newestFrame() const;

private:
    void capture(const std::string& device);

    mutable std::mutex mutex_;
    std::shared_ptr<const Image> newest_;
    std::atomic<bool> closing_ = false;
    platform::Thread thread_;
};

}  // namespace raytoy::io
