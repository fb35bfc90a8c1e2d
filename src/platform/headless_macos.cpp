#include "base/diagnostic.h"
#include "platform/headless.h"

namespace raytoy::platform {

HeadlessContext createHeadlessContext() {
    HeadlessContext hidden = tryHiddenWindow();
    if (hidden.context) return hidden;
    throw Error(
        "cannot get an OpenGL 3.3 context; macOS gives one only to a user who is logged in at the screen");
}

}  // namespace raytoy::platform
