#pragma once

#include <optional>
#include <vector>

namespace raytoy::ui {

/// A line chart as wide as the window, with one line for each of the first four numbers of a row. Values
/// that are not finite leave a gap. Positive values that span three powers of ten get a logarithmic scale.
void drawPlot(const std::vector<std::vector<double>>& rows, float height);

/// The colour of a row's number in a plot.
unsigned plotColor(size_t component, size_t components);

}  // namespace raytoy::ui
