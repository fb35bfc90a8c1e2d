#include "ui/frame_request.h"

#include <algorithm>
#include <utility>

namespace raytoy::ui {
namespace {

std::optional<double> frameRequest;

}  // namespace

void requestFrameIn(double seconds) {
    frameRequest = std::min(seconds, frameRequest.value_or(seconds));
}

std::optional<double> takeFrameRequest() {
    return std::exchange(frameRequest, std::nullopt);
}

}  // namespace raytoy::ui
