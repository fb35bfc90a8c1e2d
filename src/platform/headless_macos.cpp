#include "platform/headless.h"

namespace raytoy::platform {

HeadlessContext createHeadlessContext() {
    return openHiddenWindow("macOS gives one only to a user who is logged in at the screen");
}

}  // namespace raytoy::platform
