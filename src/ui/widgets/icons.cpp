#include "ui/widgets/icons.h"

#include <initializer_list>

#include "ui/imgui_compat.h"
#include "ui/widgets/theme.h"

namespace raytoy::ui {
namespace {

/// Takes points in units of the design from the icon's centre.
struct IconPen {
    ImDrawList& list;
    ImVec2 centre;
    ImU32 color;
    float unit = px(100) / 100;

    ImVec2 at(ImVec2 point) const { return {centre.x + point.x * unit, centre.y + point.y * unit}; }
    void trace(std::initializer_list<ImVec2> points) const {
        for (const ImVec2 point : points) list.PathLineTo(at(point));
    }
    void finish(bool closed = false) const { compat::strokePath(list, color, 1.5F * unit, closed); }
    void stroke(std::initializer_list<ImVec2> points) const {
        trace(points);
        finish();
    }
    void outline(std::initializer_list<ImVec2> points) const {
        trace(points);
        finish(true);
    }
    /// Clockwise.
    void fill(std::initializer_list<ImVec2> points) const {
        trace(points);
        list.PathFillConvex(color);
    }
    void bar(float left, float right) const { list.AddRectFilled(at({left, -5}), at({right, 5}), color); }
    void arc(ImVec2 middle, float radius, float from, float to) const {
        list.PathArcTo(at(middle), radius * unit, from, to, 20);
        finish();
    }
};

/// False if it is not one of those.
bool drawPlaybackIcon(Icon icon, const IconPen& pen) {
    switch (icon) {
        case Icon::Play: pen.fill({{-4, -6}, {6, 0}, {-4, 6}}); break;
        case Icon::Pause:
            pen.bar(-4, -1);
            pen.bar(1, 4);
            break;
        case Icon::Rewind:
            pen.bar(-5, -3);
            pen.fill({{5, -5.5F}, {5, 5.5F}, {-3, 0}});
            break;
        case Icon::StepBack:
            pen.bar(3, 5);
            pen.fill({{1, -5.5F}, {1, 5.5F}, {-6, 0}});
            break;
        case Icon::StepOn:
            pen.bar(-5, -3);
            pen.fill({{-1, -5.5F}, {6, 0}, {-1, 5.5F}});
            break;
        case Icon::Key: pen.outline({{0, -5}, {4, -0.5F}, {0, 4}, {-5, -0.5F}}); break;
        case Icon::FilledKey: pen.fill({{0, -5.5F}, {5.5F, 0}, {0, 5.5F}, {-5.5F, 0}}); break;
        case Icon::Timeline:
            for (const float side : {-1.F, 1.F}) {
                const ImVec2 key = {3 * side, 3.5F * side};
                pen.stroke({{-7, key.y - 0.5F}, {6, key.y - 0.5F}});
                pen.fill({{key.x, key.y - 3.5F},
                          {key.x + 3.5F, key.y},
                          {key.x, key.y + 3.5F},
                          {key.x - 3.5F, key.y}});
            }
            break;
        case Icon::Speaker:
        case Icon::Muted:
            pen.fill({{-7, -2.5F}, {-3, -2.5F}, {-3, 2.5F}, {-7, 2.5F}});
            pen.fill({{0, -6}, {0, 6}, {-6, 0}});
            if (icon == Icon::Speaker) {
                for (const float radius : {3.F, 6.F}) pen.arc({0, -0.5F}, radius, -0.8F, 0.8F);
            } else {
                for (const float side : {-1.F, 1.F})
                    pen.stroke({{2, 2.5F * side - 0.5F}, {7, -2.5F * side - 0.5F}});
            }
            break;
        default: return false;
    }
    return true;
}

}  // namespace

void drawIcon(Icon icon, ImVec2 centre, ImU32 color) {
    const IconPen pen{*ImGui::GetWindowDrawList(), centre, ImGui::GetColorU32(color)};
    if (drawPlaybackIcon(icon, pen)) return;
    switch (icon) {
        case Icon::Previous: pen.stroke({{2, -5}, {-3, 0}, {2, 5}}); break;
        case Icon::Next: pen.stroke({{-2, -5}, {3, 0}, {-2, 5}}); break;
        case Icon::Down: pen.stroke({{-4, -2}, {0, 2}, {4, -2}}); break;
        case Icon::Menu:
            for (const float y : {-4.5F, -0.5F, 3.5F}) pen.stroke({{-6, y}, {6, y}});
            break;
        case Icon::Camera:
            pen.outline(
                {{-7, -3}, {-3.5F, -3}, {-2, -5.5F}, {2, -5.5F}, {3.5F, -3}, {7, -3}, {7, 5.5F}, {-7, 5.5F}});
            pen.arc({0, 1}, 2.4F, 0, 6.3F);
            break;
        case Icon::Reset:
            pen.arc({0, 0}, 4.8F, -2.5F, 2.6F);
            pen.fill({{-6, -6}, {-1, -1}, {-6, -1}});
            break;
        case Icon::Loop:
            pen.stroke({{-6, 0}, {-6, -4}, {3, -4}});
            pen.fill({{3, -7}, {7, -3.5F}, {3, 0}});
            pen.stroke({{6, 1}, {6, 4}, {-3, 4}});
            pen.fill({{-2, 1}, {-2, 8}, {-6, 4.5F}});
            break;
        case Icon::Close:
            pen.stroke({{-4, -4}, {4, 4}});
            pen.stroke({{-4, 4}, {4, -4}});
            break;
        case Icon::Plus:
            pen.stroke({{-5, 0}, {5, 0}});
            pen.stroke({{0, -5}, {0, 5}});
            break;
        case Icon::Target:
            pen.arc({0, 0}, 4.2F, 0, 6.3F);
            for (const float side : {-1.F, 1.F}) {
                pen.stroke({{2 * side, 0}, {7 * side, 0}});
                pen.stroke({{0, 2 * side}, {0, 7 * side}});
            }
            break;
        case Icon::Folder: pen.outline({{-6, -5}, {-2, -5}, {0, -3}, {6, -3}, {6, 5}, {-6, 5}}); break;
        case Icon::File: pen.outline({{-4, -6}, {1, -6}, {5, -2}, {5, 6}, {-4, 6}}); break;
        default: break;
    }
}

}  // namespace raytoy::ui
