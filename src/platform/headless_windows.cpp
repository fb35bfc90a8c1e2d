#include "base/diagnostic.h"
#include "platform/headless.h"

namespace raytoy::platform {

HeadlessContext createHeadlessContext() {
    HeadlessContext hidden = tryHiddenWindow();
    if (hidden.context) return hidden;
    throw Error(
        "cannot get an OpenGL 3.3 context; install your GPU's driver, or put Mesa's opengl32.dll beside "
        "raytoy");
}

}  // namespace raytoy::platform
