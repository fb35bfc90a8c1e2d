#include "ui/panel/passes_tab.h"

#include <utility>

#include "ui/timeline/waveform.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

bool drawPassCard(const State& state, const PassView& pass, bool onScreen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, px(71)};
    const bool chosen = ImGui::InvisibleButton("pass", size);
    const ImU32 idle = ImGui::IsItemHovered() ? color::hovered : color::raised;
    ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, size.x, size.y),
                                              onScreen ? color::accentFill : idle, px(4));
    drawThumbnail(pass.thumbnail, offset(corner, px(4), px(4)), {px(112), size.y - px(8)});
    if (pass.isSound) {
        const double start = 4 * std::floor(state.time / 4);
        drawSoundPassWaveform(state, {{start, start + 4}, corner.x + px(4), px(112)}, corner.y + px(4),
                              corner.y + size.y - px(4), color::good);
    }
    const float room = size.x - px(132);
    drawText(offset(corner, px(126), px(37)), onScreen ? color::text : color::dim,
             fitted(pass.isSound ? "Plays as sound"
                    : onScreen   ? "On screen"
                                 : "Click to show",
                    room));
    const FontScope font(Font::Strong);
    drawText(offset(corner, px(126), px(18)), color::text, fitted(pass.name, room));
    return chosen && !pass.isSound;
}

}  // namespace

void PassesTab::draw(const State& state, std::optional<Path>& dropped, Commands& commands) {
    bool hasChannels = false;
    for (size_t index = 0; index < state.passes.size(); ++index) {
        const PassView& pass = state.passes[index];
        const bool isPicture = index + 1 == state.passes.size();
        ImGui::PushID(static_cast<int>(index));
        if (drawPassCard(state, pass, state.shownPass ? state.shownPass == index : isPicture)) {
            commands.emplace_back(command::ShowPass{isPicture ? std::nullopt : std::optional(index)});
        }
        for (const InputView& input : pass.inputs) {
            drawChannel(state, input, {isPicture ? "" : pass.name, input.uniform}, dropped, commands);
            hasChannels = true;
        }
        ImGui::PopID();
        ImGui::Spacing();
    }
    paragraph(hasChannels ? "Drop an image, a video or a sound on a channel to bind it."
                          : "Textures that a pass reads, such as iChannel0, are listed below it.",
              color::dim);

    picker_.drawDialog(state, commands);
}

void PassesTab::drawChannel(const State& state, const InputView& input, ChannelChoice choice,
                            std::optional<Path>& dropped, Commands& commands) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, px(36)};
    ImGui::PushID(input.uniform.c_str());
    drawThumbnail(input.thumbnail, offset(corner, px(4), 0), {px(48), size.y});
    ImGui::SetCursorScreenPos(offset(corner, px(60), px(6)));
    formLabel(input.uniform, px(84));
    picker_.drawList(state, choice, input.label, commands);
    ImGui::PopID();
    if (dropped && ImGui::IsMouseHoveringRect(corner, offset(corner, size.x, size.y))) {
        choice.source = toUtf8(*dropped);
        dropped.reset();
        commands.emplace_back(command::BindChannel{std::move(choice)});
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    nameWidget(input.uniform);
}

}  // namespace raytoy::ui
