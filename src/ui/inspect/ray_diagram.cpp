#include "ui/inspect/ray_diagram.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/inspect/ray_figure.h"
#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

std::string storyOf(const RayPath& path) {
    if (path.segments.empty()) return "This pixel sent no ray.";
    const RaySegment& first = path.segments.front();
    const auto hits = std::ranges::count_if(
        path.segments, [](const RaySegment& each) { return each.hit && !each.isShadow; });
    std::string story = first.hit ? fmt::format("A hit at t = {:.4g}", *first.hit) : "Nothing is hit";
    if (!first.steps.empty()) story += fmt::format(", after {} steps", first.steps.size());
    if (hits > 1) story += fmt::format("; {} hits in all", hits);
    if (path.segments.size() > 1 && path.segments[1].isShadow && hits == 1)
        story += path.segments[1].hit ? "; in shadow" : "; not in shadow";
    return story + (path.isCut ? "; the rest is left out." : ".");
}

}  // namespace

void RayDiagram::resetView() {
    yaw_ = pitch_ = 0;
    zoom_ = 1;
}

void RayDiagram::takePointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        yaw_ += io.MouseDelta.x / px(120);
        pitch_ = std::clamp(pitch_ + io.MouseDelta.y / px(120), -1.2, 1.2);
    }
    if (!ImGui::IsItemHovered()) return;
    zoom_ = std::clamp(zoom_ * std::exp2(io.MouseWheel / 2), 0.25, 4096.0);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) resetView();
}

void RayDiagram::draw(const State& state, float height, Commands& commands) {
    wasDrawn_ = true;
    const InspectResult& result = state.inspectResult;
    if (!state.inspectRequest.pixel)
        return paragraph("Click the picture to see what that pixel's ray does.", color::dim);
    if (result.rayProblem) return paragraph(describe(shortened(*result.rayProblem)), color::error);
    if (result.ray) shown_ = result.ray;
    if (result.slice || !result.building) slice_ = result.slice;
    // The last path stays while an edit is compiled.
    if (!result.ray && !result.building) shown_.reset();
    if (!shown_)
        return paragraph(result.building ? "Following the ray…" : "This shader has no ray to show.",
                         color::dim);

    const Box box = {ImGui::GetCursorScreenPos(),
                     {std::max(1.F, ImGui::GetContentRegionAvail().x),
                      std::max(1.F, height - ImGui::GetFrameHeightWithSpacing())}};
    ImGui::InvisibleButton("diagram", box.size);
    nameWidget("ray diagram");
    takePointer();
    tooltip("Drag to turn, scroll to zoom, double-click to start again");
    const DiagramView view = viewOf(*shown_, box.size, yaw_, pitch_, zoom_);
    plane_ = view.plane();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.corner, box.end(), color::backdrop, px(4));
    list.PushClipRect(box.corner, box.end(), true);
    figureOf(*shown_, slice_.get(), view).draw(box.corner);
    list.PopClipRect();
    const std::string story = storyOf(*shown_);
    fittedLabel(story, box.size.x - ImGui::GetFrameHeight());
    nameWidget(story);
    ImGui::SameLine(0, 0);
    if (!iconButton("unpin", Icon::Close, "Let go of the pixel")) return;
    InspectRequest request = newestRequest(state, commands);
    request.pinned = false;
    request.pixel.reset();
    commands.emplace_back(command::Inspect{std::move(request)});
}

void RayDiagram::endFrame(const State& state, Commands& commands) {
    const InspectRequest before = newestRequest(state, commands);
    InspectRequest request = before;
    request.followsRay = std::exchange(wasDrawn_, false) && request.pixel;
    request.slice = std::exchange(plane_, std::nullopt);
    if (!request.pixel) {
        shown_.reset();
        resetView();
    }
    if (request != before) commands.emplace_back(command::Inspect{std::move(request)});
}

}  // namespace raytoy::ui
