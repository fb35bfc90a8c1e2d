#include "ui/inspect_tab.h"

#include <fmt/core.h>

#include "ui/overlay_controls.h"
#include "ui/pixel_view.h"
#include "ui/plot.h"
#include "ui/watch_list.h"
#include "ui/widgets.h"

namespace raytoy::ui {
namespace {

void drawPassTimes(const std::vector<workspace::PassView>& passes) {
    sectionTitle("Time of each pass");
    for (const workspace::PassView& pass : passes) {
        if (pass.milliseconds.empty()) continue;
        label(fmt::format("{}: {:.2f} ms", pass.name, pass.milliseconds.back()));
        std::vector<std::vector<double>> rows;
        rows.reserve(pass.milliseconds.size());
        for (const float milliseconds : pass.milliseconds) rows.push_back({milliseconds});
        if (rows.size() > 1) drawPlot(rows, px(48));
    }
}

}  // namespace

void drawInspectTab(const workspace::State& state, workspace::Commands& commands) {
    workspace::InspectRequest request = state.inspectRequest;
    if (state.inspectResult.problem) paragraph(describe(*state.inspectResult.problem), color::error);
    drawPixelView(state, request);
    ImGui::Spacing();
    drawOverlayControls(state, request);
    sectionTitle("Watches");
    drawWatchList(state, request);
    if (request.watches.empty()) {
        paragraph("In the Source tab, right-click a variable to watch it, or a line to type an expression.",
                  color::dim);
    }
    drawPassTimes(state.passes);
    if (request != state.inspectRequest)
        commands.emplace_back(workspace::command::Inspect{std::move(request)});
}

}  // namespace raytoy::ui
