#include "ui/notes/notes_view.h"

#include <utility>

#include "glsl/assist/names.h"
#include "ui/panel/control_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

std::optional<SourceLocation> NotesView::drawRun(size_t index, ImVec2 origin) {
    const Page::Run& run = page_.runs[index];
    const ImVec2 at = offset(origin, run.at.x, run.at.y);
    if (!ImGui::IsRectVisible(at, offset(at, 1, px(20)))) return std::nullopt;
    const FontScope font(run.font);
    drawText(at, run.color, run.text);
    const auto place = places_.find(index);
    if (place == places_.end()) return std::nullopt;
    const Box box = {at, {std::max(1.F, textWidth(trim(run.text))), px(17)}};
    ImGui::SetCursorScreenPos(at);
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = ImGui::InvisibleButton("code", box.size);
    ImGui::PopID();
    nameWidget("note " + run.code);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip("Show line " + std::to_string(place->second.line) + " of " +
            toUtf8(toPath(place->second.file).filename()));
    ImGui::GetWindowDrawList()->AddRectFilled({at.x, box.end().y - px(1)}, box.end(),
                                              ImGui::IsItemHovered() ? run.color : color::accentFill);
    return clicked ? std::optional(place->second) : std::nullopt;
}

std::optional<SourceLocation> NotesView::draw(const std::string& notes, const State& state,
                                              Commands& commands) {
    const float width = ImGui::GetContentRegionAvail().x;
    std::string controls;
    for (const Control& control : state.controls) controls.append(control.name).append(control.typeName());
    auto wanted = std::tuple(notes, width, fontGeneration(), controls);
    const bool isNew = laidOut_ != wanted;
    if (isNew) page_ = typeset(notes, state.title, state.controls, width);
    laidOut_ = std::move(wanted);
    if (std::exchange(analysis_, state.analysis) != state.analysis || isNew) {
        places_.clear();
        for (size_t index = 0; analysis_ && index < page_.runs.size(); ++index) {
            if (const auto place = glsl::locateCode(*analysis_, page_.runs[index].code))
                places_[index] = *place;
        }
    }

    const ImVec2 origin = ImGui::GetCursorScreenPos();
    for (const ImVec2 fence : page_.fences)
        ImGui::GetWindowDrawList()->AddRectFilled(offset(origin, 0, fence.x), offset(origin, width, fence.y),
                                                  color::backdrop, px(4));
    page_.figures.draw(origin);
    std::optional<SourceLocation> clicked;
    ImGui::PushID(this);
    for (size_t index = 0; index < page_.runs.size(); ++index) {
        if (const auto place = drawRun(index, origin)) clicked = place;
    }
    for (const Page::ControlSlot& slot : page_.controls) {
        ImGui::SetCursorScreenPos(offset(origin, slot.box.corner.x, slot.box.corner.y));
        ImGui::PushID(&slot);
        drawInlineControl(*findControl(state.controls, slot.name), state.keyedValues(), slot.box.size.x,
                          commands);
        ImGui::PopID();
    }
    ImGui::PopID();
    ImGui::SetCursorScreenPos(origin);
    ImGui::Dummy({width, page_.height});
    return clicked;
}

}  // namespace raytoy::ui
