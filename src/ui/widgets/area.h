#pragma once

#include <imgui.h>

namespace raytoy::ui {

/// A rectangle of the window, in pixels from its top left.
struct Box {
    ImVec2 corner;
    ImVec2 size;

    ImVec2 end() const { return {corner.x + size.x, corner.y + size.y}; }
};

/// An ImGui window that stays where it is put. A box without a height grows to fit its contents, upwards
/// if `pivotY` is 1.
class Area {
public:
    struct Look {
        ImU32 background = 0;
        ImVec2 padding;
        /// Stays below all areas that are not.
        bool behind = true;
        float pivotY = 0;
        bool ignoresPointer = false;
    };

    Area(const char* id, Box box, const Look& look);
    ~Area() { ImGui::End(); }
    Area(const Area&) = delete;
    Area& operator=(const Area&) = delete;
};

}  // namespace raytoy::ui
