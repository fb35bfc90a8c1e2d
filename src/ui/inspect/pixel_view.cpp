#include "ui/inspect/pixel_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawMagnifier(const PixelReading& reading, InspectRequest& request) {
    constexpr int cells = 2 * PixelReading::reach + 1;
    const float cell = px(14);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::InvisibleButton("grid", {cells * cell, cells * cell});
    const auto cornerOf = [&](Pixel pixel) {
        return offset(corner, static_cast<float>(pixel.x - reading.pixel.x + PixelReading::reach) * cell,
                      static_cast<float>(reading.pixel.y - pixel.y + PixelReading::reach) * cell);
    };
    const auto shown = [](float value) { return std::isnan(value) ? 0.F : std::clamp(value, 0.F, 1.F); };
    const Rect& area = reading.area;
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            const Rgba& rgba = reading.colorAt({x, y});
            const ImVec2 at = cornerOf({x, y});
            ImGui::GetWindowDrawList()->AddRectFilled(
                at, offset(at, cell - 1, cell - 1), ImColor(shown(rgba[0]), shown(rgba[1]), shown(rgba[2])));
            if (clicked && ImGui::IsMouseHoveringRect(at, offset(at, cell, cell))) {
                request.pixel = {x, y};
                request.pinned = true;
            }
        }
    }
    const ImVec2 middle = cornerOf(reading.pixel);
    drawOutline(middle, offset(middle, cell - 1, cell - 1), color::backdrop, px(3));
    drawOutline(middle, offset(middle, cell - 1, cell - 1), color::bright, px(1));
}

void drawNumbers(const PixelReading& reading) {
    const FontScope font(Font::Code);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    const Rgba& rgba = reading.colorAt(reading.pixel);
    for (size_t part = 0; part < rgba.size(); ++part) {
        label(fmt::format("{}  ", "RGBA"[part]), color::dim);
        ImGui::SameLine();
        label(formatReading(rgba.at(part)), std::isfinite(rgba.at(part)) ? color::text : color::error);
    }
    if (reading.discarded) label("discarded", color::warning);
    if (reading.loopRounds) label(fmt::format("{} loop rounds", *reading.loopRounds), color::dim);
    ImGui::PopStyleVar();
}

}  // namespace

void drawPixelView(const State& state, InspectRequest& request) {
    const std::optional<PixelReading>& reading = state.inspectResult.pixel;
    if (!reading || !request.pixel) {
        paragraph("Point at the picture to read a pixel, and click to pin it.", color::dim);
        return;
    }
    drawMagnifier(*reading, request);
    ImGui::SameLine(0, px(14));
    ImGui::BeginGroup();
    fittedLabel(fmt::format("x {}   y {}", reading->pixel.x, reading->pixel.y),
                ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), color::bright);
    if (request.pinned) {
        ImGui::SameLine(0, 0);
        if (iconButton("unpin", Icon::Close, "Unpin")) request.pinned = false;
    }
    drawNumbers(*reading);
    ImGui::EndGroup();
}

}  // namespace raytoy::ui
