#include "ui/notes/drawing.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

#include <algorithm>

#include "base/text.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// A drawing is this many of its own units wide.
constexpr float drawingWidth = 360;

constexpr std::pair<std::string_view, ImU32> inkNames[] = {{"ray", ink::ray},
                                                           {"light", ink::light},
                                                           {"normal", ink::normal},
                                                           {"faint", color::faint},
                                                           {"red", color::error}};

struct DrawingLine {
    std::string_view shape;
    std::vector<float> numbers;
    std::optional<ImU32> color;
    bool isDashed = false;
    std::string text;
};

DrawingLine readDrawingLine(std::string_view text, float scale) {
    const size_t colon = std::min(text.find(':'), text.size());
    DrawingLine line{.text = std::string(trim(text.substr(std::min(colon + 1, text.size()))))};
    for (const std::string_view word : split(text.substr(0, colon), ' ')) {
        const auto* named = std::ranges::find(inkNames, word, &std::pair<std::string_view, ImU32>::first);
        if (line.shape.empty()) line.shape = word;
        if (const std::optional<double> number = parseNumber(word))
            line.numbers.push_back(static_cast<float>(std::clamp(*number, -2000.0, 2000.0)) * scale);
        if (named != std::end(inkNames)) line.color = named->second;
        line.isDashed = line.isDashed || word == "dashed";
    }
    return line;
}

/// A Catmull-Rom spline, which passes through every point.
Figure::Stroke curveThrough(const std::vector<float>& numbers, ImU32 color) {
    constexpr int pieces = 8;
    std::vector<glm::vec2> points;
    for (size_t index = 1; index < numbers.size(); index += 2)
        points.emplace_back(numbers[index - 1], numbers[index]);
    // Each end goes straight on, to give the spline the neighbour that it needs there.
    points.insert(points.begin(), 2.F * points[0] - points[1]);
    points.push_back(2.F * points.back() - points[points.size() - 2]);
    Figure::Stroke curve{{{numbers[0], numbers[1]}}, color};
    for (size_t last = 3; last < points.size(); ++last) {
        for (int piece = 1; piece <= pieces; ++piece) {
            const glm::vec2 at = glm::catmullRom(points[last - 3], points[last - 2], points[last - 1],
                                                 points[last], static_cast<float>(piece) / pieces);
            curve.points.emplace_back(at.x, at.y);
        }
    }
    return curve;
}

bool addShape(const DrawingLine& line, Figure& figure) {
    const std::vector<float>& numbers = line.numbers;
    const auto is = [&](std::string_view shape, size_t count) {
        return line.shape == shape && numbers.size() == count;
    };
    const auto point = [&](size_t index) { return ImVec2(numbers[2 * index], numbers[2 * index + 1]); };
    const ImU32 color = line.color.value_or(ink::outline);
    if (is("height", 1)) {
        figure.size.y = std::max(0.F, numbers[0]);
    } else if (line.shape == "line" && numbers.size() >= 4) {
        for (size_t index = 1; index < numbers.size() / 2; ++index)
            figure.addLine(point(index - 1), point(index), color, line.isDashed);
    } else if (line.shape == "curve" && numbers.size() >= 4) {
        figure.strokes.push_back(curveThrough(numbers, color));
    } else if (is("arrow", 4)) {
        figure.addArrow(point(0), point(1), color, line.isDashed);
    } else if (is("ball", 3) || is("circle", 3)) {
        if (line.shape == "ball") figure.addCircle(point(0), numbers[2], ink::solid, true);
        figure.addCircle(point(0), numbers[2], color);
    } else if (is("box", 4)) {
        const std::vector<ImVec2> corners = {
            point(0), {numbers[2], numbers[1]}, point(1), {numbers[0], numbers[3]}};
        figure.strokes.push_back({corners, ink::solid, 1, true});
        figure.strokes.push_back({corners, color});
        figure.strokes.back().points.push_back(point(0));
    } else if (is("dot", 2)) {
        figure.addCircle(point(0), px(3), line.color.value_or(color::bright), true);
    } else if (is("text", 2)) {
        figure.addLabel(point(0), line.text, line.color.value_or(color::text));
    } else {
        return line.shape.empty();
    }
    return true;
}

}  // namespace

Figure layOutDrawing(const std::vector<std::string>& lines, float width) {
    const float scale = std::min(width, px(drawingWidth * 1.3F)) / drawingWidth;
    Figure figure{{drawingWidth * scale, 120 * scale}};
    for (const std::string& text : lines) {
        if (!addShape(readDrawingLine(text, scale), figure))
            figure.addLabel({figure.size.x / 2, px(10)}, text, color::error);
    }
    return figure;
}

}  // namespace raytoy::ui
