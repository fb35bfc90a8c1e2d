#pragma once

namespace raytoy::platform {

/// The browser's code for a GLFW key, or 0. `name` is what the layout prints on the key, and may be null:
/// letters follow the layout, as they do in a browser.
int browserKeyCode(int glfwKey, const char* name);

}  // namespace raytoy::platform
