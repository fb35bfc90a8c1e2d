#include "ui/inspect/watch_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "ui/viewport/inspect_marks.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawValueTable(const WatchReading& reading) {
    constexpr size_t rowsInSight = 8;
    const FontScope font(Font::Code);
    const size_t components = reading.components.size();
    const size_t headers = components > 1 ? 1 : 0;
    const size_t rows = reading.values.size() + headers;
    const ImVec2 cell = {textWidth("-0.00000000 "), ImGui::GetFontSize() + px(2)};
    const float gutter = textWidth(std::to_string(reading.values.size()) + "  ");
    const ImVec2 size = {gutter + cell.x * static_cast<float>(components), cell.y * static_cast<float>(rows)};
    const float scrollbar =
        size.x > ImGui::GetContentRegionAvail().x - px(12) ? ImGui::GetStyle().ScrollbarSize : 0;
    ImGui::BeginChild("values",
                      {0, cell.y * static_cast<float>(std::min(rows, rowsInSight + headers)) + scrollbar + 1},
                      {}, ImGuiWindowFlags_HorizontalScrollbar);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const auto first = static_cast<size_t>(ImGui::GetScrollY() / cell.y);
    for (size_t row = first; row < std::min(rows, first + rowsInSight + 3); ++row) {
        const ImVec2 start = offset(origin, 0, cell.y * static_cast<float>(row));
        if (row >= headers) drawText(start, color::faint, std::to_string(row - headers + 1));
        for (size_t part = 0; part < components; ++part) {
            const std::string text =
                row < headers ? reading.components[part] : formatReading(reading.values[row - headers][part]);
            drawText(offset(start, gutter + cell.x * static_cast<float>(part), 0),
                     row < headers ? plotColor(part, components) : color::text, fitted(text, cell.x));
        }
    }
    ImGui::Dummy(size);
    ImGui::EndChild();
}

void drawReading(const WatchReading& reading, bool hasPixel) {
    if (reading.problem) return paragraph(describe(*reading.problem), color::error);
    if (reading.building) return label("Compiling…", color::dim);
    if (!reading.otherPass.empty()) label("In " + reading.otherPass, color::dim);
    if (reading.values.empty())
        return label(hasPixel ? "This pixel does not run that line." : "Pin a pixel.", color::dim);
    if (reading.values.size() > 1) drawPlot(reading.values, px(72));
    drawValueTable(reading);
    if (static_cast<size_t>(reading.visits) > reading.values.size())
        label(fmt::format("The first {} of {} values", reading.values.size(), reading.visits), color::dim);
}

/// Returns whether the user removed it.
bool drawWatchTitle(const Watch& watch) {
    const std::string place = fmt::format("{}:{}", toUtf8(toPath(watch.file).filename()), watch.line);
    const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
    const float placeWidth = std::min(textWidth(place) + px(4), room / 2);
    {
        const FontScope font(Font::Strong);
        fittedLabel(watch.expression, room - placeWidth, color::bright);
    }
    ImGui::SameLine(0, 0);
    fittedLabel(place, placeWidth, color::dim);
    ImGui::SameLine(0, 0);
    return iconButton("remove", Icon::Close, "Remove this watch");
}

void removeWatch(InspectRequest& request, size_t index) {
    request.watches.erase(request.watches.begin() + static_cast<std::ptrdiff_t>(index));
    if (request.overlay != Overlay::Watch) return;
    if (request.painted.watch == index) request.overlay = Overlay::None;
    if (request.painted.watch > index) --request.painted.watch;
}

}  // namespace

void drawWatchList(const State& state, InspectRequest& request) {
    const std::vector<WatchReading>& readings = state.inspectResult.watches;
    std::optional<size_t> removed;
    for (size_t index = 0; index < request.watches.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (drawWatchTitle(request.watches[index])) removed = index;
        const auto reading = std::ranges::find(readings, request.watches[index], &WatchReading::watch);
        if (reading != readings.end()) drawReading(*reading, request.pixel.has_value());
        ImGui::PopID();
    }
    if (removed) removeWatch(request, *removed);
}

}  // namespace raytoy::ui
