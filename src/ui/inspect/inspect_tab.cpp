#include "ui/inspect/inspect_tab.h"

#include <fmt/format.h>

#include "ui/inspect/overlay_controls.h"
#include "ui/inspect/pixel_view.h"
#include "ui/inspect/watch_list.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawPassTimes(const std::vector<PassView>& passes) {
    sectionTitle("Time of each pass");
    for (const PassView& pass : passes) {
        if (pass.milliseconds.empty()) continue;
        label(fmt::format("{}: {:.2f} ms", pass.name, pass.milliseconds.back()));
        std::vector<std::vector<double>> rows;
        rows.reserve(pass.milliseconds.size());
        for (const float milliseconds : pass.milliseconds) rows.push_back({milliseconds});
        if (rows.size() > 1) drawPlot(rows, px(48));
    }
}

}  // namespace

void drawInspectTab(const State& state, Commands& commands) {
    InspectRequest request = state.inspectRequest;
    if (state.inspectResult.problem) paragraph(describe(*state.inspectResult.problem), color::error);
    drawPixelView(state, request);
    ImGui::Spacing();
    drawOverlayControls(state, request);
    sectionTitle("Watches");
    drawWatchList(state, request);
    if (request.watches.empty()) {
        paragraph("In the code, right-click a variable to watch it, or a line to type an expression.",
                  color::dim);
    }
    drawPassTimes(state.passes);
    if (request != state.inspectRequest) commands.emplace_back(command::Inspect{std::move(request)});
}

}  // namespace raytoy::ui
