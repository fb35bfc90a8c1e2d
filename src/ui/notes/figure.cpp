#include "ui/notes/figure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

void Figure::addLine(ImVec2 from, ImVec2 to, ImU32 color, bool isDashed) {
    constexpr float mostDashes = 300;
    const int dashes =
        isDashed
            ? static_cast<int>(std::min(std::hypot(to.x - from.x, to.y - from.y) / px(9), mostDashes)) + 1
            : 1;
    const auto at = [&](float dash) {
        const float share = dash / static_cast<float>(dashes);
        return ImVec2(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
    };
    for (int dash = 0; dash < dashes; ++dash)
        strokes.push_back(
            {{at(static_cast<float>(dash)), at(static_cast<float>(dash) + (isDashed ? 0.55F : 1))},
             color,
             1.5F});
}

void Figure::addArrow(ImVec2 from, ImVec2 to, ImU32 color, bool isDashed) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    if (!(length > px(4))) return;
    const float head = std::min(px(9), length / 2) / length;
    const ImVec2 back = {(from.x - to.x) * head, (from.y - to.y) * head};
    const ImVec2 base = offset(to, back.x, back.y);
    addLine(from, base, color, isDashed);
    strokes.push_back(
        {{to, offset(base, 0.4F * back.y, -0.4F * back.x), offset(base, -0.4F * back.y, 0.4F * back.x)},
         color,
         1,
         true});
}

void Figure::addCircle(ImVec2 centre, float radius, ImU32 color, bool isFilled) {
    const int sides = static_cast<int>(std::clamp(6 * std::sqrt(std::abs(radius)), 10.F, 400.F));
    Stroke& circle = strokes.emplace_back(Stroke{{}, color, 1, isFilled});
    for (int side = 0; side < sides + (isFilled ? 0 : 1); ++side) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(side) / static_cast<float>(sides);
        circle.points.push_back(offset(centre, radius * std::cos(angle), radius * std::sin(angle)));
    }
}

void Figure::addLabel(ImVec2 centre, std::string text, ImU32 color) {
    needCharacters(text);
    const ImVec2 corner = offset(centre, -textWidth(text) / 2, -ImGui::GetFontSize() / 2);
    labels.push_back({corner, color, std::move(text)});
}

void Figure::add(const Figure& other, ImVec2 at) {
    for (Stroke stroke : other.strokes) {
        for (ImVec2& point : stroke.points) point = offset(point, at.x, at.y);
        strokes.push_back(std::move(stroke));
    }
    for (Label each : other.labels) {
        each.corner = offset(each.corner, at.x, at.y);
        labels.push_back(std::move(each));
    }
}

void Figure::draw(ImVec2 corner) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Stroke& stroke : strokes) {
        for (const ImVec2 point : stroke.points) list.PathLineTo(offset(corner, point.x, point.y));
        if (stroke.isFilled) {
            const ImDrawListFlags flags = list.Flags;
            if (stroke.thickness == 0) list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
            list.PathFillConvex(stroke.color);
            list.Flags = flags;
        } else {
            compat::strokePath(list, stroke.color, stroke.thickness * px(1), false);
        }
    }
    for (const Label& each : labels) {
        list.AddText(each.font, each.size * each.scale,
                     offset(corner, std::round(each.corner.x), std::round(each.corner.y)), each.color,
                     each.text.c_str());
    }
}

}  // namespace raytoy::ui
