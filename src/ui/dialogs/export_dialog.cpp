#include "ui/dialogs/export_dialog.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "loader/resolved_path.h"
#include "model/output_name.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

struct ExportFormat {
    std::string_view name;
    std::string_view ending;
    bool moves = false;
};

/// A sequence comes before the still whose ending it shares.
constexpr std::array<ExportFormat, 8> exportFormats = {{{"PNG sequence", "-%04d.png", true},
                                                        {"PNG", ".png"},
                                                        {"JPEG", ".jpg"},
                                                        {"Radiance HDR", ".hdr"},
                                                        {"PPM", ".ppm"},
                                                        {"MP4 video", ".mp4", true},
                                                        {"WebM video", ".webm", true},
                                                        {"Animated GIF", ".gif", true}}};

const ExportFormat* formatOf(const std::string& output) {
    const std::string name = lowerCase(output);
    const auto* const found =
        std::find_if(exportFormats.begin(), exportFormats.end(),
                     [&](const ExportFormat& each) { return name.ends_with(each.ending); });
    return found == exportFormats.end() ? nullptr : found;
}

void exportLabel(std::string_view text) {
    formLabel(text, px(110));
}

void boundedField(const char* id, double& value, double least, double most, glsl::Scalar scalar,
                  float width) {
    if (numberField(id, value, {.scalar = scalar}, width)) value = std::clamp(value, least, most);
}

void boundedRow(const char* name, double& value, double least, double most, glsl::Scalar scalar) {
    exportLabel(name);
    boundedField(name, value, least, most, scalar, ImGui::GetContentRegionAvail().x);
}

}  // namespace

void ExportDialog::start(const State& state) {
    if (std::exchange(shader_, state.path) != state.path) {
        output_ = replaceAll(loader::fileStemFor(state.path), "%", "%%") + ".png";
        width_ = state.shown.size.width;
        height_ = state.shown.size.height;
    }
    problem_.clear();
    inTheWay_.reset();
}

bool ExportDialog::isMoving() const {
    const ExportFormat* format = formatOf(output_);
    return hasFrameNumber(output_) || (format && format->moves);
}

ExportRequest ExportDialog::request(const State& state) const {
    ExportRequest request{.output = output_,
                          .inputs = state.shown,
                          .samples = static_cast<int>(samples_),
                          .shutter = samples_ > 1 ? shutter_ : 0,
                          .alpha = alpha_ && endingOf(toPath(output_)) == ".png",
                          .includeSource = state.includeSource};
    request.inputs.size = {static_cast<int>(width_), static_cast<int>(height_)};
    request.inputs.mouse = scaled(state.shown.mouse, state.shown.size, request.inputs.size);
    request.inputs.values = state.values;
    if (isMoving()) {
        const int first = frameAt(from_, framesPerSecond_);
        request.frames = {first, first + std::max(1, frameAt(seconds_, framesPerSecond_))};
        request.framesPerSecond = framesPerSecond_;
    } else if (state.project && state.project->feedsBack()) {
        request.frames = {state.shown.frame, state.shown.frame + 1};
    }
    return request;
}

bool ExportDialog::drawOutput() {
    exportLabel("File");
    const bool entered = textField("##output", output_);
    const ExportFormat* current = formatOf(output_);
    exportLabel("Format");
    if (!beginChoice("format", current ? current->name : "As the file's ending says")) return entered;
    int row = 0;
    for (const ExportFormat& format : exportFormats) {
        if (!listRow(row++, format.name, &format == current)) continue;
        output_.resize(output_.size() - (current ? current->ending.size() : 0));
        output_ += format.ending;
    }
    ImGui::EndPopup();
    return false;
}

void ExportDialog::drawSize(Size onScreen) {
    exportLabel("Size");
    boundedField("width", width_, 1, limits::pictureSide, glsl::Scalar::Int, px(80));
    ImGui::SameLine();
    boundedField("height", height_, 1, limits::pictureSide, glsl::Scalar::Int, px(80));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!beginChoice("sizes", "Common sizes")) return;
    int row = 0;
    for (const Size size :
         {onScreen, Size{1280, 720}, Size{1920, 1080}, Size{3840, 2160}, Size{7680, 4320}}) {
        const std::string name = std::to_string(size.width) + " × " + std::to_string(size.height);
        if (listRow(row, name, false, row == 0 ? "now" : "")) {
            width_ = size.width;
            height_ = size.height;
        }
        ++row;
    }
    ImGui::EndPopup();
}

void ExportDialog::drawOptions(const State& state, Commands& commands) {
    if (isMoving()) {
        boundedRow("From (seconds)", from_, 0, 86400, glsl::Scalar::Float);
        boundedRow("For (seconds)", seconds_, 0.01, 86400, glsl::Scalar::Float);
        boundedRow("Frames a second", framesPerSecond_, 1, 1000, glsl::Scalar::Int);
    }
    boundedRow("Samples", samples_, 1, 4096, glsl::Scalar::Int);
    tooltip("More samples a pixel smooth the edges. 16 is usually enough.");
    if (samples_ > 1 && state.animated) {
        exportLabel("Shutter");
        if (numberField("shutter", shutter_, {.range = {{0, 1}}}, ImGui::GetContentRegionAvail().x))
            shutter_ = std::clamp(shutter_, 0.0, 1.0);
        tooltip("The part of a frame's time that blurs motion.");
    }
    if (endingOf(toPath(output_)) != ".png") return;
    ImGui::Checkbox("Keep the alpha channel", &alpha_);
    bool include = state.includeSource;
    if (ImGui::Checkbox("Include the source", &include))
        commands.emplace_back(command::SetIncludeSource{include});
    if (include) paragraph("Anyone who has the PNG can read and reopen the shader's source.", color::dim);
}

bool ExportDialog::draw(const State& state, Commands& commands) {
    if (inTheWay_) {
        paragraph(toUtf8(*inTheWay_) + " exists already. Replace it?", color::warning);
        if (!dialogButtons("Replace")) return false;
    } else {
        const bool entered = drawOutput();
        drawSize(state.shown.size);
        drawOptions(state, commands);
        if (!problem_.empty()) paragraph(problem_, color::error);
        if (!dialogButtons("Export", !state.exportStatus.running) && !entered) return false;
        const Diagnostics faults = attempt([&] {
            checkRequest(request(state));
            inTheWay_ = firstExistingOutput(request(state));
        });
        problem_ = faults.empty() ? "" : faults.front().message;
        if (!faults.empty() || inTheWay_) return false;
    }
    commands.emplace_back(command::StartExport{request(state)});
    return true;
}

}  // namespace raytoy::ui
