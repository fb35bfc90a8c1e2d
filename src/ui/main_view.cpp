#include "ui/main_view.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

MainView::MainView(const Settings& settings, bool panelShown)
    : panelShown_(panelShown),
      panelWidth_(static_cast<float>(settings.panelWidth)),
      panel_(settings.panelTab) {}

float MainView::panelWidth(float windowWidth, bool forSource) const {
    if (!panelShown_) return 0;
    const float wanted = px(forSource ? std::max(sourceWidth_, panelWidth_) : panelWidth_);
    const float widest = std::floor(windowWidth * (forSource ? 0.7F : 0.5F));
    return std::min(std::max(px(300), std::min(wanted, widest)), windowWidth - 1);
}

Size MainView::pictureRoom(Size window) const {
    if (window.area() == 0) return {};
    return {window.width - static_cast<int>(panelWidth(static_cast<float>(window.width), false)),
            window.height};
}

void MainView::draw(const State& state, std::optional<Path>& dropped, UiOutput& out) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Box panel = {{}, {panelWidth(window.x, panel_.tab() == Tab::Source), window.y}};
    const Box room = {{panel.size.x, 0}, {window.x - panel.size.x, window.y}};
    out.blit = picture_.draw(state, room, panelShown_ && panel_.tab() == Tab::Inspect, out.commands);
    errors_.draw(state, room, out.commands);
    if (panelShown_) {
        panel_.draw(state, panel, notice_, dropped, out);
        drawSplitter(panel, state, out.commands);
    } else {
        notice_.drawFloating(state, room);
    }
    panel_.askForThumbnails(out.commands);
    dialogs_.draw(state, out);

    if (!out.togglePanel) return;
    panelShown_ = !panelShown_;
    out.commands.push_back(changeOfSetting(state, &Settings::panelShown, panelShown_));
}

void MainView::drawSplitter(Box panel, const State& state, Commands& commands) {
    const Box grip = {{panel.size.x - px(3), 0}, {px(7), panel.size.y}};
    const Area area("splitter", grip, {.behind = false});
    ImGui::InvisibleButton("grip", grip.size);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        ImGui::GetWindowDrawList()->AddRectFilled(grip.corner, grip.end(), color::accent);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        (panel_.tab() == Tab::Source ? sourceWidth_ : panelWidth_) =
            std::clamp(ImGui::GetMousePos().x * 100 / px(100), 300.F, 2000.F);
    }
    if (!ImGui::IsItemDeactivated()) return;
    commands.push_back(changeOfSetting(state, &Settings::panelWidth, static_cast<int>(panelWidth_)));
}

}  // namespace raytoy::ui
