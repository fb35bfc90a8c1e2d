#include "ui/inspect/overlay_controls.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/overlay_colors.h"
#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

ImU32 packed(ByteColor color) {
    return IM_COL32(color[0], color[1], color[2], 255);
}

/// Returns the index that the user chose.
std::optional<size_t> choiceRow(const char* name, const std::vector<std::string>& options, size_t current) {
    formLabel(name, px(76));
    if (!beginChoice(name, current < options.size() ? options[current] : "")) return std::nullopt;
    std::optional<size_t> chosen;
    for (size_t index = 0; index < options.size(); ++index) {
        if (listRow(static_cast<int>(index), options[index], index == current)) chosen = index;
    }
    ImGui::EndPopup();
    return chosen;
}

void drawLegend(const OverlayScale& scale) {
    constexpr int bands = 16;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    for (int band = 0; band < bands; ++band) {
        const ImU32 left = packed(heatColor(1.0 * band / bands));
        const ImU32 right = packed(heatColor((band + 1.0) / bands));
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
            offset(corner, width * static_cast<float>(band) / bands, 0),
            offset(corner, width * static_cast<float>(band + 1) / bands, px(10)), left, right, right, left);
    }
    const std::string mean = fmt::format("mean {:.4g}", scale.mean);
    const std::string high = formatReading(scale.high);
    drawText(offset(corner, 0, px(14)), color::text, formatReading(scale.low));
    drawText(offset(corner, (width - textWidth(mean)) / 2, px(14)), color::dim, mean);
    drawText(offset(corner, width - textWidth(high), px(14)), color::text, high);
    ImGui::Dummy({width, px(30)});
}

void drawFault(Fault fault, const FaultTally& tally, InspectRequest& request) {
    constexpr std::array<const char*, 3> names = {"NaN", "Infinite", "Outside 0..1"};
    const char* name = names.at(static_cast<size_t>(fault));
    const ImVec2 corner = offset(ImGui::GetCursorScreenPos(), 0, px(6));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, px(12), px(12)),
                                              packed(faultColor(fault)), px(2));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(20));
    formLabel(name, px(92));
    fittedLabel(fmt::format("{} pixels", tally.count), ImGui::GetContentRegionAvail().x - px(76),
                tally.count > 0 ? color::text : color::dim);
    if (tally.examples.empty()) return;
    ImGui::SameLine();
    ImGui::PushID(name);
    if (ImGui::Button("Go to", {ImGui::GetContentRegionAvail().x, 0})) {
        const auto here = std::ranges::find(tally.examples, request.pixel.value_or(Pixel{-1, -1}));
        request.pixel = tally.examples.end() - here > 1 ? here[1] : tally.examples.front();
        request.pinned = true;
    }
    ImGui::PopID();
}

void drawLoopChoice(const InspectResult& result, OverlayChoice& painted) {
    std::vector<std::string> options = {"All loops"};
    for (const SourceLocation& loop : result.loops)
        options.push_back(fmt::format("{}:{}", toUtf8(toPath(loop.file).filename()), loop.line));
    if (const auto chosen = choiceRow("Loop", options, painted.loop ? *painted.loop + 1 : 0))
        painted.loop = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
}

void drawWatchChoice(const InspectResult& result, OverlayChoice& painted) {
    if (painted.watch >= result.watches.size()) return;
    const std::vector<std::string>& components = result.watches[painted.watch].components;
    if (components.size() > 1) {
        if (const auto chosen = choiceRow("Part", components, static_cast<size_t>(painted.component)))
            painted.component = static_cast<int>(*chosen);
    }
    formLabel("Round", px(76));
    double round = painted.visit ? *painted.visit + 1 : 0;
    if (numberField("round", round, {.scalar = glsl::Scalar::Int}, ImGui::GetContentRegionAvail().x,
                    painted.visit ? "" : "The last"))
        painted.visit = round < 1 ? std::nullopt : std::optional(static_cast<int>(round) - 1);
    tooltip("Which of a pixel's values to paint, where it runs the line more than once. Drag to choose.");
}

}  // namespace

void drawOverlayControls(const State& state, InspectRequest& request) {
    constexpr auto firstWatch = static_cast<size_t>(Overlay::Watch);
    std::vector<std::string> options = {"None", "NaN and range", "Loop cost"};
    for (const Watch& watch : request.watches) options.push_back("Watch: " + watch.expression);
    size_t current = static_cast<size_t>(request.overlay) +
                     (request.overlay == Overlay::Watch ? request.painted.watch : 0);
    if (request.overlay == Overlay::Expression) {
        current = options.size();
        options.emplace_back("The editor's selection");
    }
    if (const auto chosen = choiceRow("Overlay", options, current);
        chosen && *chosen < firstWatch + request.watches.size()) {
        request.overlay = static_cast<Overlay>(std::min(*chosen, firstWatch));
        request.painted = {.watch = *chosen - std::min(*chosen, firstWatch)};
    }

    const InspectResult& result = state.inspectResult;
    if (request.overlay == Overlay::Cost) drawLoopChoice(result, request.painted);
    if (request.overlay == Overlay::Watch) drawWatchChoice(result, request.painted);
    if (request.overlay == Overlay::Faults && result.faults) {
        for (const Fault fault : allFaults)
            drawFault(fault, result.faults->at(static_cast<size_t>(fault)), request);
    } else if (request.overlay != Overlay::None && result.scale) {
        drawLegend(*result.scale);
    }
}

}  // namespace raytoy::ui
