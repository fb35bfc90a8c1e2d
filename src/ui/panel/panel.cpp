#include "ui/panel/panel.h"

#include <algorithm>
#include <utility>

#include "ui/imgui_compat.h"
#include "ui/lesson/track.h"
#include "ui/main_menu.h"
#include "ui/widgets/tab_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr std::array<const char*, 8> tabNames = {"Shader", "Steps",   "Source", "Setup",
                                                 "Passes", "Inspect", "Lesson", "Controls"};
constexpr std::array shaderTabs = {Tab::Shader, Tab::Steps,  Tab::Source,
                                   Tab::Setup,  Tab::Passes, Tab::Inspect};
constexpr std::array lessonTabs = {Tab::Lesson, Tab::Controls, Tab::Steps};

std::string subtitleOf(const State& state) {
    std::vector<std::string> parts;
    if (state.listIndex) {
        parts.push_back(std::to_string(*state.listIndex + 1) + " of " + std::to_string(state.listing.size()));
        const std::string& group = state.listing[*state.listIndex].group;
        if (!group.empty()) parts.push_back(group);
    }
    if (state.project) parts.push_back(state.project->dialectLabel);
    if (state.building) parts.emplace_back("compiling…");
    return join(parts, "  ·  ");
}

void drawHeader(const State& state, UiOutput& out) {
    const float side = ImGui::GetFrameHeight();
    const float buttons = state.listIndex ? 3 : 1;
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    {
        const FontScope font(Font::Heading);
        fittedLabel(state.title, width - side, color::bright);
    }
    if (state.lesson.empty()) {
        fittedLabel(subtitleOf(state), width - buttons * side, color::dim);
    } else {
        drawTrackStrip(state, width - buttons * side, out.commands);
    }
    const ImVec2 below = ImGui::GetCursorScreenPos();
    if (state.listIndex) {
        ImGui::SameLine(0, side);
        if (iconButton("previous", Icon::Previous, "Previous (Left)", *state.listIndex > 0))
            out.commands.emplace_back(command::Step{-1});
        ImGui::SameLine(0, 0);
        if (iconButton("next", Icon::Next, "Next (Right)", *state.listIndex + 1 < state.listing.size()))
            out.commands.emplace_back(command::Step{1});
    }
    ImGui::SetCursorScreenPos(offset(corner, width - side, px(2)));
    drawMainMenu(state, out);
    ImGui::SetCursorScreenPos(offset(below, 0, -px(4)));
}

}  // namespace

void Panel::showSource(bool shown) {
    if (tab_ != Tab::Source) beforeSource_ = tab_;
    tab_ = shown ? Tab::Source : beforeSource_;
}

Panel::Panel(std::string_view tabName, SourceTab& source, RayDiagram& diagram)
    : source_(source), diagram_(diagram) {
    for (const Tab tab : shaderTabs) {
        if (tabNames.at(static_cast<size_t>(tab)) == tabName) tab_ = tab;
    }
}

void Panel::draw(const State& state, Box box, NoticeBox& notice, std::optional<Path>& dropped,
                 UiOutput& out) {
    const Area area("panel", box, {.background = color::panel, .padding = {px(12), px(8)}});
    drawHeader(state, out);
    drawTabBar(state, out.commands);

    const float rule = ImGui::GetItemRectMax().y;
    const Tab drawn = state.lesson.empty() ? tab_ : lessonTab_;
    if (drawn == Tab::Lesson) {
        ImGui::Spacing();
        LessonTab::drawPages(state, out.commands);
    }
    const float top = ImGui::GetItemRectMax().y + px(drawn == Tab::Lesson ? 4 : 1);
    const float footer =
        box.size.y - TransportBar::height(state) - notice.height(state, box.size.x - px(24)) - px(14);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.corner, box.end());
    list.AddRectFilled({0, rule}, {box.size.x, rule + px(1)}, color::line);
    list.AddRectFilled({0, footer}, box.end(), color::raised);
    ImGui::SetCursorScreenPos({0, top});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        drawn == Tab::Source ? ImVec2(px(6), px(4)) : ImVec2(px(12), px(10)));
    compat::beginPaddedChild(tabNames.at(static_cast<size_t>(drawn)),
                             {box.size.x - px(3), std::max(1.F, footer - top)});
    ImGui::PopStyleVar();
    drawTab(drawn, state, dropped, out);
    ImGui::EndChild();
    list.PopClipRect();

    ImGui::SetCursorScreenPos({px(12), footer + px(10)});
    notice.draw(state, box.size.x - px(24));
    transport_.draw(state, out);
}

void Panel::drawTabBar(const State& state, Commands& commands) {
    const bool isLesson = !state.lesson.empty();
    const std::span<const Tab> tabs = isLesson ? std::span<const Tab>(lessonTabs) : shaderTabs;
    Tab& current = isLesson ? lessonTab_ : tab_;
    std::vector<const char*> names;
    for (const Tab tab : tabs) names.push_back(tabNames.at(static_cast<size_t>(tab)));
    const auto indexOf = [&](Tab tab) {
        return static_cast<size_t>(std::ranges::find(tabs, tab) - tabs.begin());
    };
    const std::optional<size_t> clicked =
        tabRow(names, indexOf(current), std::min(ImGui::GetContentRegionAvail().x, px(isLesson ? 216 : 336)),
               state.wiringUnsaved ? std::optional(indexOf(Tab::Setup)) : std::nullopt);
    if (!clicked) return;
    current = tabs[*clicked];
    if (!isLesson) commands.push_back(changeOfSetting(state, &Settings::panelTab, names[*clicked]));
}

void Panel::drawTab(Tab tab, const State& state, std::optional<Path>& dropped, UiOutput& out) {
    Commands& commands = out.commands;
    switch (tab) {
        case Tab::Shader:
        case Tab::Controls: shader_.draw(state, out); break;
        case Tab::Lesson: inSight_.steps = lesson_.draw(state, out); break;
        case Tab::Steps: {
            const size_t before = commands.size();
            inSight_.steps = steps_.draw(state, commands);
            if (commands.size() > before) lessonTab_ = Tab::Lesson;
            break;
        }
        case Tab::Source:
            if (source_.draw(state, false, out)) tab_ = Tab::Inspect;
            break;
        case Tab::Setup: setup_.draw(state, commands); break;
        case Tab::Passes:
            passes_.draw(state, dropped, commands);
            inSight_.passes = true;
            break;
        case Tab::Inspect:
            if (state.marksRays) diagram_.draw(state, px(260), commands);
            drawInspectTab(state, commands);
            break;
    }
}

void Panel::askForThumbnails(const std::vector<size_t>& others, Commands& commands) {
    inSight_.steps.insert(inSight_.steps.end(), others.begin(), others.end());
    if (inSight_.steps != askedFor_.steps) commands.emplace_back(command::WantThumbnails{inSight_.steps});
    if (inSight_.passes != askedFor_.passes)
        commands.emplace_back(command::WantPassThumbnails{inSight_.passes});
    askedFor_ = std::exchange(inSight_, {});
}

}  // namespace raytoy::ui
