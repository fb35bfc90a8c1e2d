#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "ui/widgets/theme.h"

namespace raytoy::ui {

/// The colours that the lessons' drawings and the ray diagram share.
namespace ink {
constexpr ImU32 ray = color::accent;
constexpr ImU32 light = color::warning;
constexpr ImU32 normal = color::good;
constexpr ImU32 outline = color::dim;
constexpr ImU32 solid = color::rgb(0x39404D);
}  // namespace ink

/// Lines, shapes and words, in pixels from a corner. It lasts as long as the fonts do; see `fontGeneration`.
struct Figure {
    struct Stroke {
        std::vector<ImVec2> points;
        ImU32 color = 0;
        /// A filled shape of thickness 0 has hard edges, so that it joins its neighbours without a seam.
        float thickness = 1;
        /// The points must then go clockwise round a convex shape.
        bool isFilled = false;
    };
    struct Label {
        ImVec2 corner;
        ImU32 color = 0;
        std::string text;
        float scale = 1;
        ImFont* font = ImGui::GetFont();
        float size = ImGui::GetFontSize();
    };

    void addLine(ImVec2 from, ImVec2 to, ImU32 color, bool isDashed = false);
    void addArrow(ImVec2 from, ImVec2 to, ImU32 color, bool isDashed = false);
    void addCircle(ImVec2 centre, float radius, ImU32 color, bool isFilled = false);
    void addLabel(ImVec2 centre, std::string text, ImU32 color);
    /// Adds all of another figure, moved by `at`.
    void add(const Figure& other, ImVec2 at);
    /// Into the present window. Labels lie on top.
    void draw(ImVec2 corner) const;

    ImVec2 size;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
};

}  // namespace raytoy::ui
