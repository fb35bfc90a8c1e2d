#include "platform/headless.h"

namespace raytoy::platform {

HeadlessContext createHeadlessContext() {
    return openHiddenWindow("install your GPU's driver, or put Mesa's opengl32.dll beside raytoy");
}

}  // namespace raytoy::platform
