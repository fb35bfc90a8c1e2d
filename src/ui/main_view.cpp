#include "ui/main_view.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

MainView::MainView(const Settings& settings, bool panelShown, std::shared_ptr<OpenFiles> files)
    : panelShown_(panelShown),
      panelWidth_(static_cast<float>(settings.panelWidth)),
      editor_(std::move(files), settings.editorFontSize),
      panel_(settings.panelTab, editor_) {}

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

void MainView::showEditor(bool shown) {
    if (panelShown_) {
        panel_.showSource(shown);
    } else {
        editsOverPicture_ = shown;
    }
    if (shown) editor_.focus();
}

bool MainView::opensSketch(const State& state, const Commands& commands) {
    const auto asksForOne = [](const Command& each) {
        return std::holds_alternative<command::NewSketch>(each);
    };
    if (std::ranges::any_of(commands, asksForOne)) beforeSketch_ = {state.path, state.notice.serial};
    if (!beforeSketch_) return false;
    const bool isOpen = state.path != beforeSketch_->first;
    if (isOpen || (state.notice.failed && state.notice.serial != beforeSketch_->second))
        beforeSketch_.reset();
    return isOpen;
}

void MainView::drawOverPicture(const State& state, UiOutput& out) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    // The rest of the picture is left to the pointer.
    const float width = std::min(window.x, std::max(px(sourceWidth_), std::floor(window.x * 0.7F)));
    const Area area("editor", {{}, {width, window.y}}, {.padding = {px(4), px(4)}, .behind = false});
    ImGui::PushStyleColor(ImGuiCol_ScrollbarBg, ImU32{0});
    editor_.draw(state, true, out);
    ImGui::PopStyleColor();
}

void MainView::draw(const State& state, std::optional<Path>& dropped, UiOutput& out) {
    if (out.toggleEditor) showEditor(!showsEditor());
    editor_.beginFrame(state, out);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Box panel = {{}, {panelWidth(window.x, panel_.tab() == Tab::Source), window.y}};
    const Box room = {{panel.size.x, 0}, {window.x - panel.size.x, window.y}};
    const bool inspecting = showsEditor() ? editor_.isPicking() : panelShown_ && panel_.tab() == Tab::Inspect;
    out.blit = picture_.draw(state, room, inspecting, out.commands);
    // The editor shows the errors of what is being typed itself.
    const bool isEditing =
        !panelShown_ || editor_.hasFocus() || std::ranges::any_of(state.files, &EditedFile::isUnsaved);
    if (!showsEditor() || !isEditing || state.files.empty()) errors_.draw(state, room, out);
    if (panelShown_) {
        panel_.draw(state, panel, notice_, dropped, out);
        drawSplitter(panel, state, out.commands);
    } else if (editsOverPicture_) {
        drawOverPicture(state, out);
        notice_.drawFloating(state, {{window.x * 0.7F, 0}, {window.x * 0.3F, window.y}});
    } else {
        notice_.drawFloating(state, room);
    }
    panel_.askForThumbnails(out.commands);
    dialogs_.draw(state, out);
    editor_.endFrame(state, out);

    if (opensSketch(state, out.commands) || out.goTo || out.showEditor) showEditor(true);
    if (out.goTo) editor_.goTo(*out.goTo);
    if (!out.togglePanel) return;
    if (!panelShown_ && editsOverPicture_) panel_.showSource(true);
    panelShown_ = !panelShown_;
    editsOverPicture_ = editor_.hasFocus();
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
