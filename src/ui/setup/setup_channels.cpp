#include "ui/setup/setup_channels.h"

#include <algorithm>
#include <cmath>

#include "model/wiring_layers.h"
#include "ui/setup/setup_rows.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

template <typename Choice>
auto choicesFor(const ChannelChoice& sampler) {
    return
        [&sampler](const Choice& each) { return each.pass == sampler.pass && each.input == sampler.input; };
}

template <typename Mode>
std::optional<Mode> pickMode(const char* id, Mode now, const std::array<std::string_view, 3>& names) {
    const auto picked = pickFrom(id, names.at(static_cast<size_t>(now)), {names.begin(), names.end()});
    return picked ? std::optional(static_cast<Mode>(*picked)) : std::nullopt;
}

/// Filter and wrap share a row, and an image has a second for its flip.
void drawSampling(const Input& input, const ChannelChoice& sampler, Wiring& wiring) {
    SamplingChoice change{sampler.pass, sampler.input};
    const SamplingChoice none = change;
    setupLabel("Filter, wrap", px(12));
    const float half = std::floor((ImGui::CalcItemWidth() - px(4)) / 2);
    ImGui::SetNextItemWidth(half);
    change.filter = pickMode("filter", input.sampling.minify, filterNames);
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(half);
    change.wrap = pickMode("wrap", input.sampling.wrap, wrapNames);
    ImGui::PushID("sampling");
    if (undoButton(std::ranges::any_of(wiring.sampling, choicesFor<SamplingChoice>(sampler))))
        std::erase_if(wiring.sampling, choicesFor<SamplingChoice>(sampler));
    ImGui::PopID();
    if (const auto* media = std::get_if<Media>(&input.source);
        media && media->kind == TextureKind::Plane && media->content != MediaKind::Sound) {
        setupLabel("Flip", px(12));
        if (bool flip = media->flip; ImGui::Checkbox("Bottom row first", &flip)) change.flip = flip;
    }
    if (const auto* media = std::get_if<Media>(&input.source); media && !media->pattern.empty()) {
        setupLabel("Frame rate", px(12));
        double rate = wiring.sequenceRate > 0 ? wiring.sequenceRate : defaultSequenceRate;
        if (numberField("rate", rate, {.bounds = {{0.01, 1000}}}, ImGui::CalcItemWidth()))
            wiring.sequenceRate = rate;
    }
    if (change != none) wiring = overlaid(wiring, {.sampling = {change}});
}

/// Channel choices with no sampler's row, such as `--channel0` or one whose file breaks the load.
void drawOtherChoices(const State& state, const std::vector<ChannelChoice>& drawn, Wiring& wiring) {
    int row = 0;
    for (const ChannelChoice& choice : state.wiring.channels) {
        if (std::ranges::any_of(drawn, choicesFor<ChannelChoice>(choice))) continue;
        const std::string input = parseInteger(choice.input) ? "Channel " + choice.input : choice.input;
        ImGui::PushID(row++);
        if (removableRow(choice.pass.empty() ? input : choice.pass + ": " + input,
                         choice.source.empty() ? "Nothing" : toUtf8(toPath(choice.source).filename())))
            std::erase(wiring.channels, choice);
        ImGui::PopID();
    }
}

}  // namespace

void drawSetupChannels(const State& state, SourcePicker& picker, Wiring& wiring, Commands& commands) {
    const auto hasInputs = [](const PassView& pass) { return !pass.inputs.empty(); };
    const size_t passes = state.project ? std::min(state.passes.size(), state.project->passes.size()) : 0;
    if (state.wiring.channels.empty() && (passes == 0 || std::ranges::none_of(state.passes, hasInputs)))
        return;
    sectionTitle("Channels");
    ImGui::PushID("channels");
    std::vector<ChannelChoice> drawn;
    for (size_t index = 0; index < passes; ++index) {
        const PassView& pass = state.passes[index];
        if (passes > 1 && hasInputs(pass))
            fittedLabel(pass.name, ImGui::GetContentRegionAvail().x, color::accent);
        for (const InputView& view : pass.inputs) {
            const ChannelChoice& sampler =
                drawn.emplace_back(ChannelChoice{index + 1 == passes ? "" : pass.name, view.uniform});
            ImGui::PushID((pass.name + "/" + view.uniform).c_str());
            setupLabel(view.uniform);
            picker.drawList(state, sampler, view.label, commands);
            if (undoButton(std::ranges::any_of(wiring.channels, choicesFor<ChannelChoice>(sampler))))
                std::erase_if(wiring.channels, choicesFor<ChannelChoice>(sampler));
            const Input* input = state.project->passes[index].input(view.uniform);
            if (input && !std::holds_alternative<Unbound>(input->source))
                drawSampling(*input, sampler, wiring);
            ImGui::PopID();
        }
    }
    drawOtherChoices(state, drawn, wiring);
    ImGui::PopID();
}

}  // namespace raytoy::ui
