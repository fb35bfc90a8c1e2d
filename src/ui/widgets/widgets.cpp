#include "ui/widgets/widgets.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/utf8.h"
#include "ui/frame_request.h"
#include "ui/imgui_compat.h"
#include "ui/widgets/number_field.h"

namespace raytoy::ui {
namespace {

/// Whether the pointer has been on the last item for long enough to want its tooltip.
bool pointerHasRested() {
    constexpr double delay = 0.45;
    static ImVec2 item;
    static int lastFrame = 0;
    static double since = 0;
    const ImVec2 corner = ImGui::GetItemRectMin();
    if (corner.x != item.x || corner.y != item.y || ImGui::GetFrameCount() > lastFrame + 1) {
        since = ImGui::GetTime();
    }
    item = corner;
    lastFrame = ImGui::GetFrameCount();
    const double left = since + delay - ImGui::GetTime();
    if (left > 0) requestFrameIn(left);
    return left <= 0;
}

}  // namespace

float textWidth(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

std::string fitted(std::string_view text, float width) {
    if (textWidth(text) <= width) return std::string(text);
    constexpr std::string_view ellipsis = "…";
    width -= textWidth(ellipsis);
    size_t kept = 0;
    for (std::string_view rest = text; !rest.empty(); kept = text.size() - rest.size()) {
        rest.remove_prefix(characterAt(rest, 0).bytes);
        if (textWidth(text.substr(0, text.size() - rest.size())) > width) break;
    }
    return std::string(text.substr(0, kept)).append(ellipsis);
}

void drawText(ImVec2 at, ImU32 color, std::string_view text) {
    if (text.empty()) return;
    needCharacters(text);
    ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(color), text.data(),
                                        text.data() + text.size());
}

void drawOutline(ImVec2 topLeft, ImVec2 bottomRight, ImU32 color, float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float half = thickness / 2;
    list.PathRect(offset(topLeft, -half, -half), offset(bottomRight, half, half));
    compat::strokePath(list, color, thickness, true);
}

void label(std::string_view text, ImU32 color) {
    if (text.empty()) text = " ";
    needCharacters(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void fittedLabel(std::string_view text, float width, ImU32 color) {
    const std::string shown = fitted(text, width);
    const float inset = std::floor((ImGui::GetFrameHeight() - ImGui::GetFontSize()) / 2);
    drawText(offset(ImGui::GetCursorScreenPos(), 0, inset), color, shown);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    if (shown != text) tooltip(text);
}

void paragraph(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    label(text, color);
    ImGui::PopTextWrapPos();
}

void sectionTitle(std::string_view text) {
    const FontScope font(Font::Strong);
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 middle = offset(ImGui::GetCursorScreenPos(), 0, std::floor(ImGui::GetFrameHeight() / 2));
    const float ruleStart = std::min(textWidth(text) + px(8), width);
    ImGui::GetWindowDrawList()->AddRectFilled(offset(middle, ruleStart, 0), offset(middle, width, px(1)),
                                              color::line);
    fittedLabel(text, width, color::dim);
}

void formLabel(std::string_view text, float columnWidth) {
    fittedLabel(text, columnWidth);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void tooltip(std::string_view text) {
    const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
    if (text.empty() || !hovered || ImGui::IsAnyMouseDown() || !pointerHasRested()) return;
    const FontScope font(Font::Regular);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(6)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool iconButton(const char* id, Icon icon, std::string_view tip, bool enabled) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton(id, {side, side});
    nameWidget(id);
    const bool lit = enabled && ImGui::IsItemHovered();
    if (lit) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, side, side), color::hovered, px(4));
    }
    drawIcon(icon, offset(corner, side / 2, side / 2), enabled ? color::text : color::faint);
    tooltip(tip);
    return pressed && enabled;
}

bool button(const char* text) {
    const bool pressed = ImGui::Button(text);
    nameWidget(text);
    return pressed;
}

bool checkbox(const char* text, bool& on) {
    const bool changed = ImGui::Checkbox(text, &on);
    nameWidget(text);
    return changed;
}

bool primaryButton(const char* text) {
    ImGui::PushStyleColor(ImGuiCol_Button, color::accentFill);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, color::accentHovered);
    const bool pressed = button(text);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool listRow(int id, std::string_view text, bool selected, std::string_view detail) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(id);
    const bool chosen = ImGui::Selectable("##row", selected, 0, {0, ImGui::GetFontSize() + px(2)});
    ImGui::PopID();
    nameWidget(text);
    const float detailRoom = detail.empty() ? 0 : textWidth(detail) + px(12);
    const std::string shown = fitted(text, width - detailRoom);
    if (shown != text) tooltip(text);
    drawText(offset(corner, 0, px(1)), color::text, shown);
    drawText(offset(corner, width - textWidth(detail), px(1)), color::dim, detail);
    return chosen;
}

bool beginChoice(const char* id, std::string_view shown) {
    const ImVec2 size = {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    if (ImGui::InvisibleButton(id, size)) ImGui::OpenPopup(id);
    nameWidget(id);
    nameWidget(shown);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, size.x, size.y),
                                              ImGui::IsItemHovered() ? color::hovered : color::field, px(4));
    drawText(offset(corner, padding.x, padding.y), color::text, fitted(shown, size.x - size.y - padding.x));
    drawIcon(Icon::Down, offset(corner, size.x - size.y / 2, size.y / 2), color::dim);
    if (!ImGui::IsPopupOpen(id)) return false;

    // It opens towards the larger part of the window.
    const float below = ImGui::GetIO().DisplaySize.y - corner.y - size.y;
    const bool upwards = corner.y > below;
    const float width = std::max(size.x, px(160));
    ImGui::SetNextWindowPos(offset(corner, 0, upwards ? -px(2) : size.y + px(2)), 0,
                            {0, upwards ? 1.F : 0.F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(corner.y, below) - px(8)});
    return beginMenu(id);
}

bool beginMenu(const char* id) {
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return false;
    if (compat::keyPressed(ImGuiKey_Escape) && !isTypingNumber()) ImGui::CloseCurrentPopup();
    return true;
}

bool textField(const char* id, std::string& text, const char* hint) {
    // With EnterReturnsTrue, some versions of ImGui keep the text to themselves until Enter.
    ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    nameWidget(id);
    needCharacters(text);
    return ImGui::IsItemDeactivated() && compat::keyPressed(ImGuiKey_Enter);
}

bool colorPicker(std::span<double, 3> rgb) {
    const double gain = std::max({1.0, rgb[0], rgb[1], rgb[2]});
    std::array<float, 3> picked{};
    for (size_t part = 0; part < 3; ++part)
        picked.at(part) = static_cast<float>(std::max(0.0, rgb[part] / gain));
    const ImGuiColorEditFlags plain = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                      ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_NoOptions;
    ImGui::SetNextItemWidth(px(220));
    if (!ImGui::ColorPicker3("##color", picked.data(), plain)) return false;
    for (size_t part = 0; part < 3; ++part) rgb[part] = std::round(picked.at(part) * gain * 1000) / 1000;
    return true;
}

void progressBar(double done, float width) {
    const ImVec2 start =
        offset(ImGui::GetCursorScreenPos(), 0, std::floor(ImGui::GetFrameHeight() / 2) - px(3));
    const float filled = width * std::clamp(static_cast<float>(done), 0.F, 1.F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(start, offset(start, width, px(6)), color::hovered, px(3));
    list.AddRectFilled(start, offset(start, std::max(filled, px(6)), px(6)), color::accent, px(3));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
}

void drawTexture(const TextureView& texture, ImVec2 topLeft, ImVec2 bottomRight) {
    if (texture.id == 0) return;
    ImGui::GetWindowDrawList()->AddImage(compat::textureId(texture.id), topLeft, bottomRight, {0, 1}, {1, 0});
}

void drawThumbnail(const TextureView& texture, ImVec2 topLeft, ImVec2 size) {
    ImGui::GetWindowDrawList()->AddRectFilled(topLeft, offset(topLeft, size.x, size.y), color::backdrop);
    if (texture.size.area() == 0) return;
    const ImVec2 own = {static_cast<float>(texture.size.width), static_cast<float>(texture.size.height)};
    const float scale = std::min(size.x / own.x, size.y / own.y);
    const ImVec2 margin = {std::floor((size.x - own.x * scale) / 2),
                           std::floor((size.y - own.y * scale) / 2)};
    drawTexture(texture, offset(topLeft, margin.x, margin.y),
                offset(topLeft, size.x - margin.x, size.y - margin.y));
}

}  // namespace raytoy::ui
