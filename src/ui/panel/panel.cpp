#include "ui/panel/panel.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/imgui_compat.h"
#include "ui/main_menu.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr std::array<const char*, 6> tabNames = {"Shader", "Steps", "Source", "Setup", "Passes", "Inspect"};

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
    fittedLabel(subtitleOf(state), width - buttons * side, color::dim);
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

Panel::Panel(std::string_view tabName, SourceTab& source) : source_(source) {
    const auto found = std::find(tabNames.begin(), tabNames.end(), tabName);
    if (found != tabNames.end()) tab_ = static_cast<Tab>(found - tabNames.begin());
}

void Panel::draw(const State& state, Box box, NoticeBox& notice, std::optional<Path>& dropped,
                 UiOutput& out) {
    const Area area("panel", box, {.background = color::panel, .padding = {px(12), px(8)}});
    drawHeader(state, out);
    drawTabBar(state, out.commands);

    const float top = ImGui::GetItemRectMax().y + px(1);
    const float footer =
        box.size.y - TransportBar::height(state) - notice.height(state, box.size.x - px(24)) - px(14);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.corner, box.end());
    list.AddRectFilled({0, top - px(1)}, {box.size.x, top}, color::line);
    list.AddRectFilled({0, footer}, box.end(), color::raised);
    ImGui::SetCursorScreenPos({0, top});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        tab_ == Tab::Source ? ImVec2(px(6), px(4)) : ImVec2(px(12), px(10)));
    const Tab drawn = tab_;
    compat::beginPaddedChild(tabNames.at(static_cast<size_t>(drawn)),
                             {box.size.x - px(3), std::max(1.F, footer - top)});
    ImGui::PopStyleVar();
    drawTab(state, dropped, out);
    ImGui::EndChild();
    list.PopClipRect();

    ImGui::SetCursorScreenPos({px(12), footer + px(10)});
    notice.draw(state, box.size.x - px(24));
    transport_.draw(state, out.commands);
}

void Panel::drawTabBar(const State& state, Commands& commands) {
    const float room = std::min(ImGui::GetContentRegionAvail().x, px(336));
    // In a narrow panel, the short names give room to the long ones.
    const bool isNarrow = room < px(330);
    float spare = room;
    for (const char* name : tabNames) spare -= textWidth(name);
    for (size_t index = 0; index < tabNames.size(); ++index) {
        const char* name = tabNames.at(index);
        const ImVec2 size = {
            std::floor(isNarrow ? textWidth(name) + spare / tabNames.size() : room / tabNames.size()),
            px(30)};
        if (index > 0) ImGui::SameLine(0, 0);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton(name, size)) {
            tab_ = static_cast<Tab>(index);
            commands.push_back(changeOfSetting(state, &Settings::panelTab, name));
        }
        nameWidget(name);
        const bool current = tab_ == static_cast<Tab>(index);
        drawText(offset(corner, std::floor((size.x - textWidth(name)) / 2), px(6)),
                 current || ImGui::IsItemHovered() ? color::bright : color::dim, name);
        if (static_cast<Tab>(index) == Tab::Setup && state.wiringUnsaved)
            ImGui::GetWindowDrawList()->AddCircleFilled(
                offset(corner, (size.x + textWidth(name)) / 2 + px(2), px(6)), px(3), color::warning);
        if (!current) continue;
        ImGui::GetWindowDrawList()->AddRectFilled(offset(corner, px(4), size.y - px(2)),
                                                  offset(corner, size.x - px(4), size.y), color::accent);
    }
}

void Panel::drawTab(const State& state, std::optional<Path>& dropped, UiOutput& out) {
    Commands& commands = out.commands;
    switch (tab_) {
        case Tab::Shader: shader_.draw(state, commands); break;
        case Tab::Steps: inSight_.steps = steps_.draw(state, commands); break;
        case Tab::Source:
            if (source_.draw(state, false, out)) tab_ = Tab::Inspect;
            break;
        case Tab::Setup: setup_.draw(state, commands); break;
        case Tab::Passes:
            passes_.draw(state, dropped, commands);
            inSight_.passes = true;
            break;
        case Tab::Inspect: drawInspectTab(state, commands); break;
    }
}

void Panel::askForThumbnails(Commands& commands) {
    if (inSight_.steps != askedFor_.steps) commands.emplace_back(command::WantThumbnails{inSight_.steps});
    if (inSight_.passes != askedFor_.passes)
        commands.emplace_back(command::WantPassThumbnails{inSight_.passes});
    askedFor_ = std::exchange(inSight_, {});
}

}  // namespace raytoy::ui
