#include "platform/window_keys.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "platform/input_event.h"

namespace raytoy::platform {
namespace {

// clang-format off
constexpr std::pair<int, int> browserCodes[] = {
    {GLFW_KEY_BACKSPACE, key::backspace}, {GLFW_KEY_TAB, key::tab}, {GLFW_KEY_ESCAPE, key::escape},
    {GLFW_KEY_ENTER, key::enter}, {GLFW_KEY_KP_ENTER, key::enter}, {GLFW_KEY_SPACE, key::space},
    {GLFW_KEY_LEFT_SHIFT, key::shift}, {GLFW_KEY_RIGHT_SHIFT, key::shift},
    {GLFW_KEY_LEFT_CONTROL, key::control}, {GLFW_KEY_RIGHT_CONTROL, key::control},
    {GLFW_KEY_LEFT_ALT, key::alt}, {GLFW_KEY_RIGHT_ALT, key::alt},
    {GLFW_KEY_LEFT_SUPER, key::command}, {GLFW_KEY_RIGHT_SUPER, key::command},
    {GLFW_KEY_PAGE_UP, key::pageUp}, {GLFW_KEY_PAGE_DOWN, key::pageDown},
    {GLFW_KEY_END, key::end}, {GLFW_KEY_HOME, key::home},
    {GLFW_KEY_INSERT, key::insert}, {GLFW_KEY_DELETE, key::erase},
    {GLFW_KEY_LEFT, key::left}, {GLFW_KEY_UP, key::up}, {GLFW_KEY_RIGHT, key::right}, {GLFW_KEY_DOWN, key::down},
    {GLFW_KEY_PAUSE, 19}, {GLFW_KEY_CAPS_LOCK, 20}, {GLFW_KEY_NUM_LOCK, 144}, {GLFW_KEY_SCROLL_LOCK, 145},
    {GLFW_KEY_KP_MULTIPLY, 106}, {GLFW_KEY_KP_ADD, key::keypadAdd}, {GLFW_KEY_KP_SUBTRACT, key::keypadSubtract},
    {GLFW_KEY_KP_DECIMAL, 110}, {GLFW_KEY_KP_DIVIDE, key::keypadDivide},
    {GLFW_KEY_SEMICOLON, 186}, {GLFW_KEY_EQUAL, key::equal}, {GLFW_KEY_COMMA, key::comma}, {GLFW_KEY_MINUS, key::minus},
    {GLFW_KEY_PERIOD, key::period}, {GLFW_KEY_SLASH, key::slash}, {GLFW_KEY_GRAVE_ACCENT, 192},
    {GLFW_KEY_LEFT_BRACKET, 219}, {GLFW_KEY_BACKSLASH, 220}, {GLFW_KEY_RIGHT_BRACKET, 221},
    {GLFW_KEY_APOSTROPHE, 222}};
// clang-format on

}  // namespace

int browserKeyCode(int glfwKey, const char* name) {
    constexpr int keypadZero = 96;
    const auto within = [&](int first, int last) { return glfwKey >= first && glfwKey <= last; };
    if (name && name[0] >= 'a' && name[0] <= 'z' && name[1] == '\0') return name[0] - 'a' + 'A';
    if (within(GLFW_KEY_A, GLFW_KEY_Z) || within(GLFW_KEY_0, GLFW_KEY_9)) return glfwKey;
    if (within(GLFW_KEY_F1, GLFW_KEY_F24)) return key::f1 + glfwKey - GLFW_KEY_F1;
    if (within(GLFW_KEY_KP_0, GLFW_KEY_KP_9)) return keypadZero + glfwKey - GLFW_KEY_KP_0;
    for (const auto& [glfwCode, browserCode] : browserCodes) {
        if (glfwCode == glfwKey) return browserCode;
    }
    return 0;
}

}  // namespace raytoy::platform
