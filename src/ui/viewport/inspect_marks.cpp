#include "ui/viewport/inspect_marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

Size inspectedSize(const State& state) {
    return state.inspectResult.size.area() > 0 ? state.inspectResult.size : state.shown.size;
}

InspectRequest newestRequest(const State& state, const Commands& commands) {
    InspectRequest request = state.inspectRequest;
    for (const Command& each : commands) {
        if (const auto* inspect = std::get_if<command::Inspect>(&each)) request = inspect->request;
    }
    return request;
}

Diagnostic shortened(Diagnostic diagnostic) {
    const Path file = toPath(diagnostic.place.file);
    diagnostic.place.file = toUtf8(file.parent_path().filename() / file.filename());
    return diagnostic;
}

InspectRequest withWatch(const State& state, Watch watch) {
    InspectRequest request = state.inspectRequest;
    if (std::ranges::count(request.watches, watch) == 0) request.watches.push_back(std::move(watch));
    const Size size = inspectedSize(state);
    if (!std::exchange(request.pinned, true)) request.pixel = {size.width / 2, size.height / 2};
    return request;
}

void drawInspectMarks(const State& state, Box picture) {
    const InspectRequest& request = state.inspectRequest;
    if (!request.pinned || !request.pixel) return;
    const Size size = inspectedSize(state);
    const ImVec2 centre = {picture.corner.x + (static_cast<float>(request.pixel->x) + 0.5F) /
                                                  static_cast<float>(size.width) * picture.size.x,
                           picture.end().y - (static_cast<float>(request.pixel->y) + 0.5F) /
                                                 static_cast<float>(size.height) * picture.size.y};
    ImGui::GetWindowDrawList()->AddCircle(centre, px(7), color::backdrop, 0, px(4));
    ImGui::GetWindowDrawList()->AddCircle(centre, px(7), color::bright, 0, px(2));
}

std::string formatReading(double value) {
    if (std::isnan(value)) return "NaN";
    const bool whole = value == std::floor(value) && std::abs(value) < 1e10;
    return whole ? fmt::format("{:.0f}", value) : fmt::format("{:.6g}", value);
}

}  // namespace raytoy::ui
