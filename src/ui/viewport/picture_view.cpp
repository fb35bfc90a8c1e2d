#include "ui/viewport/picture_view.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <utility>

#include "project/camera.h"
#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/caption.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;

Box placePicture(Size size, Box room) {
    if (size.area() == 0) return room;
    const ImVec2 own = {static_cast<float>(size.width), static_cast<float>(size.height)};
    const float scale = std::min(room.size.x / own.x, room.size.y / own.y);
    ImVec2 shown = {std::round(own.x * scale), std::round(own.y * scale)};
    // A render scale rounds the size; stretch by that little instead of showing a strip of backdrop.
    if (room.size.x - shown.x < scale && room.size.y - shown.y < scale) shown = room.size;
    return {
        offset(room.corner, std::floor((room.size.x - shown.x) / 2), std::floor((room.size.y - shown.y) / 2)),
        shown};
}

/// The centre of the screen's pixel under the pointer, in a picture of `size` from its bottom left.
Point pointerIn(Box picture, Size size) {
    const ImVec2 pointer = ImGui::GetMousePos();
    return {(pointer.x + 0.5 - picture.corner.x) / picture.size.x * size.width,
            (picture.end().y - pointer.y - 0.5) / picture.size.y * size.height};
}

void moveCamera(const Control& control, const Values& values, Box picture, Commands& commands) {
    const ImGuiIO& io = ImGui::GetIO();
    const double half = picture.size.y / 2;
    Value value = control.valueIn(values);
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        const bool pans =
            control.annotation.flat || io.KeyShift || !ImGui::IsMouseDown(ImGuiMouseButton_Left);
        value = (pans ? camera::pan : camera::orbit)(value, io.MouseDelta.x / half, -io.MouseDelta.y / half);
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        value = camera::zoom(value, io.MouseWheel / 4, control.annotation,
                             (io.MousePos.x - picture.corner.x - picture.size.x / 2) / half,
                             (picture.corner.y + half - io.MousePos.y) / half);
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        commands.emplace_back(command::ResetValue{control.name});
    } else if (value != control.valueIn(values) &&
               (io.MouseWheel != 0 || io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
        commands.emplace_back(command::SetValue{control.name, std::move(value)});
    }
}

/// Labels a buffer or an overlay that replaces the picture, because the tab that chose it may be hidden.
void labelSubstitutes(const State& state, Box room, Commands& commands) {
    ImVec2 corner = offset(room.corner, px(10), room.size.y - px(34));
    if (state.shownPass && *state.shownPass + 1 < state.passes.size()) {
        if (closableCaption(state.passes[*state.shownPass].name, corner, "Show the picture"))
            commands.emplace_back(command::ShowPass{});
        corner.y -= px(30);
    }
    if (state.overlay.id != 0 && closableCaption("Overlay", corner, "Turn the overlay off")) {
        InspectRequest request = state.inspectRequest;
        request.overlay = Overlay::None;
        commands.emplace_back(command::Inspect{std::move(request)});
    }
}

}  // namespace

ViewportBlit PictureView::draw(const State& state, Box room, PointerUse use, Commands& commands) {
    const bool inspecting = use == PointerUse::Inspect;
    const Area area("picture", room, {});
    if (state.picture.id == 0) return {};
    const Box picture = placePicture(state.shown.size, room);
    drawTexture(state.overlay, picture.corner, picture.end());
    if (state.comparison == Comparison::Difference) {
        drawTexture(state.difference, picture.corner, picture.end());
        drawCaption("Red is what differs from the target", offset(picture.corner, px(10), px(10)));
    } else if (state.comparison != Comparison::None) {
        wipe_.draw(state, picture, commands);
    }
    drawInspectMarks(state, picture);
    labelSubstitutes(state, room, commands);

    ImGui::SetCursorScreenPos(picture.corner);
    ImGui::InvisibleButton("picture", {std::max(1.F, picture.size.x), std::max(1.F, picture.size.y)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    nameWidget("picture");
    moveInspectedPixel(state, picture, use, commands);
    keepPin(state, commands);
    if (!inspecting) moveShaderPointer(state, picture, commands);
    const auto control = std::ranges::find(state.controls, ControlKind::Camera, &Control::kind);
    if (control != state.controls.end() && !(inspecting && ImGui::IsMouseDown(ImGuiMouseButton_Left)))
        moveCamera(*control, state.keyedValues(), picture, commands);
    const glm::ivec4 place(picture.corner.x, picture.corner.y, picture.size.x, picture.size.y);
    return {state.picture, {place[0], place[1], place[2], place[3]}};
}

void PictureView::moveInspectedPixel(const State& state, Box picture, PointerUse use, Commands& commands) {
    const bool inspecting = use == PointerUse::Inspect;
    InspectRequest request = state.inspectRequest;
    bool pins = inspecting && ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (use == PointerUse::PinOnClick && ImGui::IsItemActivated()) {
        // A double click resets the camera, so its first half is taken back.
        isDoubleClick_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!isDoubleClick_) pinBeforeClick_ = request.pixel;
        request.pixel = pinBeforeClick_;
        request.pinned = request.pixel.has_value();
    } else if (use == PointerUse::PinOnClick && ImGui::IsItemDeactivated()) {
        pins = !isDoubleClick_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
               ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(3) * px(3);
    }
    if (pins || (inspecting && !request.pinned && ImGui::IsItemHovered())) {
        const Size size = inspectedSize(state);
        const Point point = pointerIn(picture, size);
        request.pixel = {static_cast<int>(std::clamp(point.x, 0.0, size.width - 1.0)),
                         static_cast<int>(std::clamp(point.y, 0.0, size.height - 1.0))};
        request.pinned |= pins;
    } else if (!inspecting && !request.pinned) {
        request.pixel.reset();
    }
    if (request != state.inspectRequest) commands.emplace_back(command::Inspect{std::move(request)});
}

void PictureView::keepPin(const State& state, Commands& commands) {
    const Size size = state.shown.size;
    const Size before = std::exchange(pinnedSize_, size);
    InspectRequest request = newestRequest(state, commands);
    if (before == size || before.area() == 0 || !request.pinned || !request.pixel) return;
    // Most shaders fit their scene to the height, round the middle.
    const double scale = static_cast<double>(size.height) / before.height;
    const double x = (request.pixel->x + 0.5 - before.width / 2.0) * scale + size.width / 2.0;
    request.pixel = {std::clamp(static_cast<int>(x), 0, size.width - 1),
                     std::min(static_cast<int>((request.pixel->y + 0.5) * scale), size.height - 1)};
    commands.emplace_back(command::Inspect{std::move(request)});
}

void PictureView::moveShaderPointer(const State& state, Box picture, Commands& commands) {
    command::MovePointer now = {pointer_.point,
                                ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)};
    // Ignore a pointer that has not moved: it only happens to be where the window opened.
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (ImGui::IsMousePosValid() && (now.down || (ImGui::IsItemHovered() && (moved.x != 0 || moved.y != 0))))
        now.point = pointerIn(picture, state.shown.size);
    if (now.point != pointer_.point || now.down != pointer_.down) commands.emplace_back(now);
    pointer_ = now;
}

}  // namespace raytoy::ui
