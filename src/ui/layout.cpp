#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/theme.h"

namespace raytoy::ui {

Layout lessonLayout(ImVec2 window, float panelUnits, bool showsEditor) {
    const bool isWide = window.x >= px(1750);
    const float left = std::floor(std::min(px(panelUnits + (isWide ? 80 : 0)), window.x / 2));
    const float rest = window.x - left;
    Layout layout{{{}, {left, window.y}}};
    if (isWide && showsEditor) {
        const float code = std::floor(std::min(px(800), rest / 2));
        const float top = std::floor(std::min((rest - code) * 0.66F, window.y * 0.6F));
        layout.editor = {{left, 0}, {code, window.y}};
        layout.picture = {{left + code, 0}, {rest - code, top}};
        layout.inspector = {{left + code, top}, {rest - code, window.y - top}};
        return layout;
    }
    const float top = showsEditor ? std::ceil(window.y * 0.45F) : window.y;
    const float side = std::floor(std::min(px(isWide ? 520 : 340), rest * 0.45F));
    layout.picture = {{left, 0}, {rest - side, top}};
    layout.inspector = {{window.x - side, 0}, {side, top}};
    if (showsEditor) layout.editor = {{left, top}, {rest, window.y - top}};
    return layout;
}

}  // namespace raytoy::ui
