#include "ui/setup/source_picker.h"

#include <utility>

#include "ui/dialogs/dialog.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

void SourcePicker::drawList(const State& state, const ChannelChoice& sampler, const std::string& bound,
                            Commands& commands) {
    if (!beginChoice("source", bound.empty() ? "Nothing" : bound)) return;
    const auto bind = [&](std::string_view source) {
        commands.emplace_back(command::BindChannel{{sampler.pass, sampler.input, std::string(source)}});
    };
    int row = 0;
    if (listRow(row++, "File…")) {
        browsing_ = sampler;
        opensBrowser_ = true;
    }
    if (listRow(row++, "Keyboard")) bind(keyboardSource);
    if (listRow(row++, "Track or microphone", bound == soundSource)) bind(soundSource);
    if (listRow(row++, "Camera", bound == videoSource)) bind(videoSource);
    for (const PassView& pass : state.passes) {
        if (!pass.isSound && listRow(row++, pass.name, pass.name == bound)) bind(pass.name);
    }
    if (listRow(row++, "Nothing", bound.empty())) bind("");
    ImGui::EndPopup();
}

void SourcePicker::drawDialog(const State& state, Commands& commands) {
    if (std::exchange(opensBrowser_, false)) {
        browser_.start(state, FileBrowser::Wanted::Channel);
        ImGui::OpenPopup("image");
    }
    if (!beginDialog("image", "Choose an image, a video or a sound for " + browsing_.input, px(640))) return;
    if (const auto file = browser_.draw(state, commands)) {
        browsing_.source = *file;
        commands.emplace_back(command::BindChannel{browsing_});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace raytoy::ui
