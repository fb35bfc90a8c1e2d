#include "ui/source/pixel_values.h"

#include <fmt/format.h>

#include "editing/motion.h"
#include "ui/viewport/inspect_marks.h"

namespace raytoy::ui {
namespace {

SourceLocation locationIn(const OpenFile& file, size_t offset) {
    const size_t line = file.buffer.lines().lineOf(offset);
    return {file.shown.name, static_cast<int>(line) + 1,
            static_cast<int>(offset - file.buffer.lines().begin(line)) + 1};
}

}  // namespace

void PixelValues::togglePicking(const State& state, Commands& commands) {
    InspectRequest request = newestRequest(state, commands);
    isPicking_ = !isPicking_;
    const Size size = inspectedSize(state);
    if (isPicking_ && !request.pixel) request.pixel = {size.width / 2, size.height / 2};
    if (!isPicking_ && request.watches.empty()) {
        request.pinned = false;
        request.pixel.reset();
    }
    commands.emplace_back(command::Inspect{std::move(request)});
}

void PixelValues::showSelection(const OpenFile& file, InspectRequest& request) {
    const editing::Selection selection = file.buffer.selection();
    request.overlay = Overlay::Expression;
    request.expression = {locationIn(file, selection.begin()), locationIn(file, selection.end())};
    shown_ = {&file, file.buffer.revision()};
    expression_ = trim(file.buffer.selected().substr(0, file.buffer.selected().find_first_of("\r\n")));
}

void PixelValues::toggleExpression(const State& state, OpenFile& file, Commands& commands) {
    InspectRequest request = newestRequest(state, commands);
    if (request.overlay == Overlay::Expression) {
        request.overlay = Overlay::None;
    } else {
        const glsl::SourceFile* drawn =
            state.project ? state.project->sources->find(file.shown.name) : nullptr;
        if (!drawn || drawn->text != file.buffer.text())
            throw Error("the picture is not of this text yet; mend its errors, or wait for the compiler");
        if (file.buffer.selection().empty())
            file.buffer.select(editing::wordAt(file.buffer, file.buffer.selection().cursor));
        showSelection(file, request);
    }
    commands.emplace_back(command::Inspect{std::move(request)});
}

void PixelValues::update(const State& state, const OpenFile* file, const TextView& view, Commands& commands) {
    const InspectRequest before = newestRequest(state, commands);
    InspectRequest request = before;
    request.lines.reset();
    if (file && request.pixel) {
        const int first = static_cast<int>(view.firstLine()) + 1;
        request.lines = {file->shown.name, first, first + view.pageLines() + 1};
    }
    if (file && request.overlay == Overlay::Expression) {
        if (shown_ != std::pair(file, file->buffer.revision())) {
            request.overlay = Overlay::None;
        } else if (!file->buffer.selection().empty() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            showSelection(*file, request);
        }
    }
    if (request != before) commands.emplace_back(command::Inspect{std::move(request)});
}

std::pair<std::string, bool> PixelValues::status(const State& state) const {
    const InspectRequest& request = state.inspectRequest;
    const InspectResult& result = state.inspectResult;
    const bool showsExpression = request.overlay == Overlay::Expression;
    if (!showsExpression && !request.pixel) return {};
    if (result.sourceProblem) return {result.sourceProblem->message, true};
    if (showsExpression && result.scale) {
        return {fmt::format("{} runs from {} (dark) to {} (light)", expression_,
                            formatReading(result.scale->low), formatReading(result.scale->high)),
                false};
    }
    if (showsExpression) return {fmt::format("The picture shows {}; Ctrl+I ends that", expression_), false};
    return {fmt::format("Values at pixel {}, {}{}", request.pixel->x, request.pixel->y,
                        isPicking_ && !request.pinned ? "; point at the picture, and click to pin" : ""),
            false};
}

}  // namespace raytoy::ui
