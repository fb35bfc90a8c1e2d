#include "ui/widgets/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/area.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

namespace {

struct PlotScale {
    double low = HUGE_VAL;
    double high = 0;
    bool logarithmic = false;

    double fractionOf(double value) const {
        if (logarithmic) return std::log(value / low) / std::log(high / low);
        return high > low ? (value - low) / (high - low) : 0;
    }
};

PlotScale plotScaleOf(const std::vector<std::vector<double>>& rows, size_t components) {
    PlotScale scale;
    for (const std::vector<double>& row : rows) {
        for (size_t part = 0; part < components; ++part) {
            if (!std::isfinite(row[part])) continue;
            scale.low = std::min(scale.low, row[part]);
            scale.high = std::max(scale.high, row[part]);
        }
    }
    scale.logarithmic = scale.low > 0 && scale.high > 1000 * scale.low;
    if (!scale.logarithmic) scale.low = std::min(scale.low, 0.0);
    return scale;
}

}  // namespace

unsigned plotColor(size_t component, size_t components) {
    constexpr std::array<ImU32, 4> colors = {color::error, color::good, color::accent, color::text};
    return components == 1 ? color::accent : colors.at(std::min(component, colors.size() - 1));
}

void drawPlot(const std::vector<std::vector<double>>& rows, float height) {
    const Box box = {ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height}};
    ImGui::Dummy(box.size);
    if (rows.empty() || !ImGui::IsItemVisible()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.corner, box.end(), color::backdrop, px(4));
    const size_t components = std::min<size_t>(rows.front().size(), 4);
    const PlotScale scale = plotScaleOf(rows, components);
    const auto pointOf = [&](size_t row, double value) {
        const double across = static_cast<double>(row) / std::max(1.0, static_cast<double>(rows.size()) - 1);
        const double up = scale.fractionOf(value);
        return ImVec2(box.corner.x + px(60) + static_cast<float>(across) * (box.size.x - px(68)),
                      box.end().y - px(8) - static_cast<float>(up) * (height - px(16)));
    };
    if (!scale.logarithmic) list.AddLine(pointOf(0, 0), {box.end().x - px(8), pointOf(0, 0).y}, color::line);
    for (size_t part = 0; part < components; ++part) {
        for (size_t row = 0; row < rows.size(); ++row) {
            if (!std::isfinite(rows[row][part])) continue;
            const ImVec2 point = pointOf(row, rows[row][part]);
            if (rows.size() <= 32) list.AddCircleFilled(point, px(2), plotColor(part, components));
            if (row == 0 || !std::isfinite(rows[row - 1][part])) continue;
            list.AddLine(pointOf(row - 1, rows[row - 1][part]), point, plotColor(part, components), px(1));
        }
    }
    drawText(offset(box.corner, px(6), px(2)), color::dim, fmt::format("{:.4g}", scale.high));
    if (scale.logarithmic) drawText(offset(box.corner, px(6), height / 2 - px(8)), color::faint, "log");
    drawText(offset(box.corner, px(6), height - px(18)), color::dim, fmt::format("{:.4g}", scale.low));
}

}  // namespace raytoy::ui
