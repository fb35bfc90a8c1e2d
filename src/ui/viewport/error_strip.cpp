#include "ui/viewport/error_strip.h"

#include <algorithm>

#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

std::string headlineOf(const Diagnostic& diagnostic) {
    return describe(shortened(diagnostic));
}

std::string_view excerptOf(const Diagnostic& diagnostic) {
    return trim(diagnostic.sourceLine).substr(0, 400);
}

float heightOf(const Diagnostic& diagnostic, float width) {
    return ImGui::CalcTextSize(headlineOf(diagnostic).c_str(), nullptr, false, width).y +
           (excerptOf(diagnostic).empty() ? 0 : px(19)) + px(6);
}

void drawDiagnostic(const Diagnostic& diagnostic, float width, const State& state, UiOutput& out) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = heightOf(diagnostic, width);
    const bool hasPlace = diagnostic.place.line > 0;
    if (ImGui::InvisibleButton("diagnostic", {width, height}) && hasPlace) {
        if (state.settings.editor.empty()) {
            out.goTo = diagnostic.place;
        } else {
            out.commands.emplace_back(command::OpenInEditor{diagnostic.place});
        }
    }
    if (hasPlace && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (hasPlace) tooltip("Click to edit this line");
    const std::string headline = headlineOf(diagnostic);
    needCharacters(headline);
    ImGui::GetWindowDrawList()->AddText(
        ImGui::GetFont(), ImGui::GetFontSize(), corner,
        diagnostic.severity == Severity::Error ? color::error : color::warning, headline.c_str(), nullptr,
        width);
    const FontScope font(Font::Code);
    drawText(offset(corner, px(16), height - px(22)), color::text, excerptOf(diagnostic));
}

}  // namespace

void ErrorStrip::draw(const State& state, Box room, UiOutput& out) {
    if (state.diagnostics.empty() || state.diagnostics == dismissed_) return;
    Diagnostics shown = state.diagnostics;
    const bool failed = std::ranges::count(shown, Severity::Error, &Diagnostic::severity) > 0;
    if (failed) std::erase_if(shown, [](const Diagnostic& each) { return each.severity != Severity::Error; });

    const float width = std::max(px(20), room.size.x - px(56));
    float height = px(10);
    for (const Diagnostic& diagnostic : shown) height += heightOf(diagnostic, width);
    const Box box = {room.corner, {room.size.x, std::min(height, room.size.y * 0.35F)}};
    const Area area("errors", box,
                    {.background = failed ? color::errorFill : color::raised,
                     .padding = {px(12), px(8)},
                     .behind = false});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginChild("list", {width + px(14), std::max(1.F, box.size.y - px(9))});
    for (size_t index = 0; index < shown.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        drawDiagnostic(shown[index], width, state, out);
        ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (failed) return;
    ImGui::SetCursorScreenPos({box.end().x - px(30), box.corner.y + px(4)});
    if (iconButton("dismiss", Icon::Close, "Hide these warnings")) dismissed_ = state.diagnostics;
}

}  // namespace raytoy::ui
