#include "ui/main_view.h"

#include <algorithm>
#include <cmath>

#include "ui/imgui_compat.h"
#include "ui/widgets/tab_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

MainView::MainView(const Settings& settings, bool panelShown, std::shared_ptr<OpenFiles> files)
    : panelShown_(panelShown),
      panelWidth_(static_cast<float>(settings.panelWidth)),
      editor_(std::move(files), settings.editorFontSize),
      panel_(settings.panelTab, editor_, diagram_) {}

MainView::Mode MainView::modeOf(const State& state) const {
    if (state.isStartPage && !leftStartPage_) return Mode::StartPage;
    if (!panelShown_) return Mode::Bare;
    return state.lesson.empty() ? Mode::Panel : Mode::Lesson;
}

Layout MainView::layoutOf(const State& state, ImVec2 window, bool forSource) const {
    const Mode mode = modeOf(state);
    if (mode != Mode::Panel && mode != Mode::Lesson) return {.picture = {{}, window}};
    const float wanted = px(forSource ? std::max(sourceWidth_, panelWidth_) : panelWidth_);
    const float widest = std::floor(window.x * (forSource ? 0.7F : 0.5F));
    const float width = std::min(std::max(px(300), std::min(wanted, widest)), window.x - 1);
    const float top = window.y - std::min(timeline_.height(state), std::floor(window.y / 2));
    Layout layout = mode == Mode::Lesson ? lessonLayout({window.x, top}, lessonWidth_, lessonShowsEditor_)
                                         : Layout{{{}, {width, top}}, {{width, 0}, {window.x - width, top}}};
    layout.panel.size.y = window.y;
    layout.timeline = {{layout.panel.size.x, top}, {window.x - layout.panel.size.x, window.y - top}};
    return layout;
}

Rect MainView::pictureRoom(const State& state, Size window) const {
    if (window.area() == 0) return {};
    const auto [corner, size] =
        layoutOf(state, {static_cast<float>(window.width), static_cast<float>(window.height)}, false).picture;
    return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
            static_cast<int>(size.y)};
}

bool MainView::showsEditor(const State& state) const {
    const Mode mode = modeOf(state);
    if (mode == Mode::Panel) return panel_.tab() == Tab::Source;
    return mode == Mode::Lesson ? lessonShowsEditor_ : mode == Mode::Bare && editsOverPicture_;
}

void MainView::showEditor(const State& state, bool shown) {
    leftStartPage_ = true;
    const Mode mode = modeOf(state);
    if (mode == Mode::Panel) panel_.showSource(shown);
    if (mode == Mode::Lesson) lessonShowsEditor_ = shown;
    if (mode == Mode::Bare) editsOverPicture_ = shown;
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

void MainView::drawPicture(const State& state, Box room, UiOutput& out) {
    const Mode mode = modeOf(state);
    PointerUse use = mode == Mode::Lesson ? PointerUse::PinOnClick : PointerUse::Shader;
    if (showsEditor(state) ? editor_.isPicking() : mode == Mode::Panel && panel_.tab() == Tab::Inspect)
        use = PointerUse::Inspect;
    out.blit = picture_.draw(state, room, use, out.commands);
    // The editor shows the errors of what is being typed itself.
    const bool isEditing =
        mode != Mode::Panel || editor_.hasFocus() || std::ranges::any_of(state.files, &EditedFile::isUnsaved);
    if (!showsEditor(state) || !isEditing || state.files.empty()) errors_.draw(state, room, out);
}

void MainView::drawLessonParts(const State& state, const Layout& layout, UiOutput& out) {
    if (lessonShowsEditor_) {
        const Area area("code", layout.editor,
                        {.background = color::rgb(0x16181D), .padding = {px(8), px(6)}});
        if (editor_.draw(state, false, out)) lessonShowsRay_ = false;
    }
    const Area area("inspector", layout.inspector, {.background = color::panel, .padding = {px(8), px(2)}});
    constexpr std::array names = {"Ray", "Inspect"};
    if (const auto clicked = tabRow(names, lessonShowsRay_ ? 0 : 1, px(140))) lessonShowsRay_ = clicked == 0;
    if (lessonShowsRay_) return diagram_.draw(state, ImGui::GetContentRegionAvail().y, out.commands);
    ImGui::BeginChild("inspect");
    drawInspectTab(state, out.commands);
    ImGui::EndChild();
}

void MainView::draw(const State& state, std::optional<Path>& dropped, UiOutput& out) {
    leftStartPage_ = leftStartPage_ && state.isStartPage;
    if (out.toggleEditor) {
        // A lesson's editor is in sight from the start, so there F2 first gives it the keys.
        const bool shows = !showsEditor(state) || (modeOf(state) == Mode::Lesson && !editor_.hasFocus());
        showEditor(state, shows);
        if (shows) editor_.focus();
    }
    editor_.beginFrame(state, out);
    const Mode mode = modeOf(state);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Layout layout = layoutOf(state, window, panel_.tab() == Tab::Source);
    drawPicture(state, layout.picture, out);
    if (mode == Mode::Panel || mode == Mode::Lesson) {
        panel_.draw(state, layout.panel, notice_, dropped, out);
        if (layout.timeline.size.y > 0) timeline_.draw(state, layout.timeline, out);
        drawSplitter(layout.panel, state, out.commands);
    } else {
        if (showsEditor(state)) drawOverPicture(state, out);
        notice_.drawFloating(state, showsEditor(state)
                                        ? Box{{window.x * 0.7F, 0}, {window.x * 0.3F, window.y}}
                                        : layout.picture);
    }
    if (mode == Mode::Lesson) drawLessonParts(state, layout, out);
    panel_.askForThumbnails(mode == Mode::StartPage ? startPage_.draw(state, out) : std::vector<size_t>(),
                            out.commands);
    dialogs_.draw(state, out);
    editor_.endFrame(state, out);
    diagram_.endFrame(state, out.commands);

    const bool edits = opensSketch(state, out.commands) || out.goTo || out.showEditor;
    if (edits || out.pointAt) showEditor(state, true);
    if (edits) editor_.focus();
    if (out.goTo) editor_.goTo(*out.goTo);
    if (out.pointAt) editor_.pointAt(*out.pointAt);
    if (out.togglePanel) togglePanel(state, out.commands);
    timeline_.follow(state, out.toggleTimeline);
    const auto opensStartPage = [](const Command& each) {
        return std::holds_alternative<command::OpenStartPage>(each);
    };
    if (std::ranges::any_of(out.commands, opensStartPage)) leftStartPage_ = false;
}

void MainView::togglePanel(const State& state, Commands& commands) {
    const bool wasEditing = modeOf(state) == Mode::Bare && editsOverPicture_;
    panelShown_ = !panelShown_ || modeOf(state) == Mode::StartPage;
    leftStartPage_ = true;
    if (wasEditing) showEditor(state, true);
    editsOverPicture_ = editor_.hasFocus();
    commands.push_back(changeOfSetting(state, &Settings::panelShown, panelShown_));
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
        (!state.lesson.empty()         ? lessonWidth_
         : panel_.tab() == Tab::Source ? sourceWidth_
                                       : panelWidth_) =
            std::clamp(ImGui::GetMousePos().x * 100 / px(100), 300.F, 2000.F);
    }
    if (!ImGui::IsItemDeactivated()) return;
    commands.push_back(changeOfSetting(state, &Settings::panelWidth, static_cast<int>(panelWidth_)));
}

}  // namespace raytoy::ui
