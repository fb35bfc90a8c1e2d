#include "io/camera.h"

#include "base/attempt.h"
#include "io/frame_decoder.h"
#include "platform/desktop.h"

namespace raytoy::io {

Camera::Camera(const std::string& device, std::function<void(const Diagnostics&)> ended)
    : thread_([this, device, ended = std::move(ended)] {
          const Diagnostics faults = attempt([&] { capture(device); });
          if (!closing_) ended(faults);
      }) {}

void Camera::capture(const std::string& device) {
    platform::Arguments input = platform::cameraInput(device);
    // Otherwise the picture lags by the seconds that ffmpeg spends on looking at the stream.
    input.insert(input.begin(), {"-fflags", "nobuffer"});
    FrameDecoder decoder(input, device, false);
    while (std::optional<DecodedFrame> frame = decoder.next([this] { return !closing_; })) {
        const std::lock_guard lock(mutex_);
        newest_ = std::move(frame->image);
    }
    if (closing_) return;
    decoder.finish();
    throw decoder.failure("this camera gives no picture");
}

std::shared_ptr<const Image> Camera::newestFrame() const {
    const std::lock_guard lock(mutex_);
    return newest_;
}

}  // namespace raytoy::io
