#pragma once

#include <variant>
#include <vector>

#include "base/text.h"

namespace raytoy::platform {

/// Keys use the browser's key codes, which shaders expect too. Letters and digits are their ASCII capitals.
namespace key {
constexpr int backspace = 8;
constexpr int tab = 9;
constexpr int enter = 13;
constexpr int shift = 16;
constexpr int control = 17;
constexpr int alt = 18;
constexpr int escape = 27;
constexpr int space = 32;
constexpr int pageUp = 33;
constexpr int pageDown = 34;
constexpr int end = 35;
constexpr int home = 36;
constexpr int left = 37;
constexpr int up = 38;
constexpr int right = 39;
constexpr int down = 40;
constexpr int insert = 45;
constexpr int erase = 46;
constexpr int command = 91;
constexpr int keypadAdd = 107;
constexpr int keypadSubtract = 109;
constexpr int keypadDivide = 111;
constexpr int f1 = 112;
constexpr int f2 = 113;
constexpr int f3 = 114;
constexpr int f6 = 117;
constexpr int f8 = 119;
constexpr int f11 = 122;
constexpr int f12 = 123;
constexpr int equal = 187;
constexpr int comma = 188;
constexpr int minus = 189;
constexpr int period = 190;
constexpr int slash = 191;

constexpr bool isFunctionKey(int code) {
    return code >= f1 && code <= f12;
}

constexpr bool isModifier(int code) {
    return code == shift || code == control || code == alt || code == command;
}
}  // namespace key

enum class Button { Left, Right, Middle };

namespace event {

// clang-format off
/// In framebuffer pixels from the window's top left.
struct Move { double x = 0; double y = 0; };
struct Leave {};
struct Press { Button button = Button::Left; bool down = false; };
/// In notches of a wheel; up and left are positive.
struct Scroll { double x = 0; double y = 0; };
/// `chord` is set while Ctrl, or Command on a Mac, is held without Alt. Windows reports AltGr as both.
struct Key { int code = 0; bool down = false; bool chord = false; bool repeated = false; bool shift = false; bool alt = false; };
struct Type { char32_t character = 0; };
struct Drop { Path path; };
// clang-format on

}  // namespace event

using InputEvent = std::variant<event::Move, event::Leave, event::Press, event::Scroll, event::Key,
                                event::Type, event::Drop>;
using InputEvents = std::vector<InputEvent>;

}  // namespace raytoy::platform
