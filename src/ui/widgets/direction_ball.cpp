#include "ui/widgets/direction_ball.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

glm::dvec3 vectorOf(const Value& value) {
    return {value.at(0), value.at(1), value.at(2)};
}

/// The ball is seen along -z, as an unturned camera sees the scene. The dot is hollow on its far side.
void drawBall(const Value& value, ImVec2 centre, float radius) {
    const glm::dvec3 vector = vectorOf(value);
    const glm::vec3 unit = glm::length(vector) > 0 ? glm::normalize(vector) : glm::dvec3(0, 0, 1);
    const float dotRadius = std::max(px(2), radius / 12);
    const ImVec2 dot = offset(centre, unit.x * (radius - dotRadius), -unit.y * (radius - dotRadius));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, radius, ImGui::IsItemHovered() ? color::hovered : color::field, 48);
    list.AddLine(centre, dot, color::dim, px(1));
    list.AddCircleFilled(dot, dotRadius, color::accent);
    if (unit.z < 0) list.AddCircleFilled(dot, dotRadius * 0.6F, color::field);
}

bool aimOnBall(Value& value) {
    const float radius = px(80);
    const ImVec2 centre = offset(ImGui::GetCursorScreenPos(), radius, radius);
    ImGui::InvisibleButton("ball", {2 * radius, 2 * radius});
    const bool held = ImGui::IsItemActive();
    if (held) {
        const ImVec2 pointer = ImGui::GetMousePos();
        const glm::dvec3 before = vectorOf(value);
        glm::dvec3 aim = {(pointer.x - centre.x) / radius, (centre.y - pointer.y) / radius, 0};
        const double depth = std::sqrt(std::max(0.0, 1 - glm::dot(aim, aim)));
        aim.z = std::copysign(depth, before.z);
        // The length may carry a meaning of its own, such as a light's strength.
        const double length = glm::length(before) > 0 ? glm::length(before) : 1;
        if (glm::length(aim) > 0) aim *= length / glm::length(aim);
        value = {aim.x, aim.y, aim.z};
    }
    drawBall(value, centre, radius);
    bool behind = std::signbit(vectorOf(value).z);
    const bool flipped = ImGui::Checkbox("Points away", &behind);
    if (flipped) value[2] = -value[2];
    return held || flipped;
}

}  // namespace

bool directionButton(Value& value) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 centre = offset(ImGui::GetCursorScreenPos(), side / 2, side / 2);
    if (ImGui::InvisibleButton("aim", {side, side})) ImGui::OpenPopup("aim");
    drawBall(value, centre, side / 2);
    if (!beginMenu("aim")) return false;
    const bool aimed = aimOnBall(value);
    ImGui::EndPopup();
    return aimed;
}

}  // namespace raytoy::ui
