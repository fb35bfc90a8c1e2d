#include "ui/lesson/start_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/imgui_compat.h"
#include "ui/lesson/track.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr ImU32 cardColor = color::rgb(0x14161B, 225);

bool startChoice(const char* title, std::string_view about, bool isLit = false) {
    const Box box = {ImGui::GetCursorScreenPos(), {std::max(1.F, ImGui::GetContentRegionAvail().x), px(54)}};
    const bool pressed = ImGui::InvisibleButton(title, box.size);
    nameWidget(title);
    const bool hovered = ImGui::IsItemHovered();
    ImGui::GetWindowDrawList()->AddRectFilled(box.corner, box.end(),
                                              isLit     ? hovered ? color::accentHovered : color::accentFill
                                              : hovered ? color::hovered
                                                        : color::field,
                                              px(6));
    drawText(offset(box.corner, px(14), px(29)), isLit ? color::text : color::dim,
             fitted(about, box.size.x - px(24)));
    const FontScope font(Font::Heading);
    drawText(offset(box.corner, px(14), px(7)), color::bright, title);
    return pressed;
}

/// Where the learner was, in words; empty before the first lesson.
std::string lastLessonOf(const State& state) {
    const std::string& last = state.progress.last;
    const auto step =
        std::ranges::find_if(state.steps, [&](const ListEntry& each) { return last.starts_with(each.id); });
    if (step == state.steps.end()) return {};
    return fmt::format("{}: {}{}", trackNamed(step->group).title, step->title,
                       last == step->id ? "" : ", exercise " + last.substr(step->id.size() + 1));
}

std::vector<size_t> drawGallery(const State& state, Box box, Commands& commands) {
    // The starters are behind "Sketch".
    const auto isShown = [&](const ListEntry& entry) {
        return !entry.id.starts_with("starter") && entry.id != "welcome";
    };
    const float room = box.size.x - px(24) - ImGui::GetStyle().ScrollbarSize;
    const float columns = std::clamp(std::floor(room / px(190)), 1.F, 4.F);
    const float width = std::max(1.F, std::floor((room + px(8)) / columns) - px(8));
    const ImVec2 picture = {width, std::floor(width * 9 / 16)};
    const float rows = std::ceil(static_cast<float>(std::ranges::count_if(state.listing, isShown)) / columns);
    const float height =
        std::min(box.size.y, rows * (picture.y + px(26) + ImGui::GetStyle().ItemSpacing.y) + px(24));
    box = {offset(box.corner, 0, std::floor((box.size.y - height) / 2)), {box.size.x, height}};
    const Area area("gallery", box, {.background = cardColor, .padding = {px(12), px(12)}, .behind = false});
    ImGui::BeginChild("samples");
    std::vector<size_t> inSight;
    for (size_t index = 0, shown = 0; index < state.listing.size(); ++index) {
        const ListEntry& entry = state.listing[index];
        if (!isShown(entry)) continue;
        if (shown++ % static_cast<size_t>(columns) != 0) ImGui::SameLine(0, px(8));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::InvisibleButton("sample", offset(picture, 0, px(26))))
            commands.emplace_back(command::OpenEntry{index});
        ImGui::PopID();
        nameWidget(entry.title);
        if (ImGui::IsItemVisible()) inSight.push_back(index);
        const auto thumbnail = state.thumbnails.find(index);
        drawThumbnail(thumbnail == state.thumbnails.end() ? TextureView{} : thumbnail->second, corner,
                      picture);
        drawText(offset(corner, 0, picture.y + px(4)), ImGui::IsItemHovered() ? color::accent : color::text,
                 fitted(entry.title, width));
    }
    ImGui::EndChild();
    return inSight;
}

}  // namespace

void StartPage::drawChoices(const State& state, UiOutput& out) {
    {
        const FontScope font(Font::Heading);
        label("raytoy", color::bright);
    }
    paragraph("This scene is one small program, run for every pixel. Drag it to look around.", color::text);
    ImGui::Spacing();
    const std::string last = lastLessonOf(state);
    const bool entered =
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && compat::keyPressed(ImGuiKey_Enter);
    if (!last.empty() && (startChoice("Go on", last, true) || entered))
        out.commands.emplace_back(command::Open{state.progress.last});
    const std::string size = fmt::format("Write a scene like this, in {} steps", state.steps.size());
    if ((startChoice("Learn", size, last.empty()) || (entered && last.empty())) && !state.steps.empty())
        out.commands.emplace_back(command::Open{state.steps.front().id});
    if (startChoice("Sketch", "Start a shader of your own")) out.dialog = DialogKind::New;
    if (startChoice("Open", "A file, a folder or a Shadertoy export")) out.dialog = DialogKind::Open;
    ImGui::Spacing();
    if (showsGallery_ ? primaryButton("Samples") : button("Samples")) showsGallery_ = !showsGallery_;
    ImGui::SameLine();
    if (button("This scene's code")) out.showEditor = true;
    ImGui::SameLine();
    if (button("Keys")) out.dialog = DialogKind::Help;
    if (state.settings.recent.empty()) return;
    sectionTitle("Recent");
    constexpr size_t mostShown = 3;
    for (size_t index = 0; index < std::min(state.settings.recent.size(), mostShown); ++index) {
        const Path& shader = state.settings.recent[index];
        if (listRow(static_cast<int>(index), toUtf8(shader.parent_path().filename() / shader.filename())))
            out.commands.emplace_back(command::Open{toUtf8(shader)});
    }
}

std::vector<size_t> StartPage::draw(const State& state, UiOutput& out) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float margin = std::min(px(32), window.x / 20);
    const float width = std::min(px(340), window.x - 2 * margin);
    {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
        const Area area(
            "start", {{margin, window.y / 2}, {width, 0}},
            {.background = cardColor, .padding = {px(18), px(16)}, .behind = false, .pivotY = 0.5F});
        ImGui::PopStyleVar();
        drawChoices(state, out);
    }
    const Box gallery = {{width + 2 * margin, margin},
                         {window.x - width - 3 * margin, window.y - 2 * margin}};
    return showsGallery_ && gallery.size.x > px(60) ? drawGallery(state, gallery, out.commands)
                                                    : std::vector<size_t>();
}

}  // namespace raytoy::ui
