#include "ui/dialogs/export_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "model/output_name.h"
#include "ui/dialogs/dialog.h"
#include "ui/setup/setup_rows.h"
#include "ui/ui_output.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// What stands before the ending in the name of a PNG sequence.
constexpr std::string_view sequenceMark = "-%04d";

/// Null if the name's ending is none that can be written.
const FileFormat* writableFormatOf(const std::string& output) {
    const FileFormat* format = fileFormatOf(toPath(output));
    return format && format->writable() ? format : nullptr;
}

std::string withoutEnding(std::string output) {
    if (writableFormatOf(output)) output.resize(output.rfind('.'));
    if (output.ends_with(sequenceMark)) output.resize(output.size() - sequenceMark.size());
    return output;
}

void exportLabel(std::string_view text) {
    formLabel(text, px(110));
}

bool boundedField(const char* id, double& value, double least, double most, glsl::Scalar scalar,
                  float width) {
    return numberField(id, value, {.scalar = scalar, .bounds = {{least, most}}}, width);
}

void boundedRow(const char* name, double& value, double least, double most, glsl::Scalar scalar) {
    exportLabel(name);
    boundedField(name, value, least, most, scalar, ImGui::GetContentRegionAvail().x);
}

}  // namespace

void ExportDialog::start(const State& state) {
    const bool isNewShader = std::exchange(shader_, state.path) != state.path;
    if (isNewShader) output_ = replaceAll(state.fileStem, "%", "%%") + ".png";
    if (std::exchange(shape_, state.pictureShape) != state.pictureShape || isNewShader) {
        width_ = state.shown.size.width;
        height_ = state.shown.size.height;
        if (aspect_) aspect_ = width_ / height_;
    }
    if (const auto track = isNewShader && state.project ? state.project->leadingTrack() : nullptr)
        seconds_ = track->seconds();
    if (state.loop) {
        from_ = state.loop->begin;
        seconds_ = state.loop->end - state.loop->begin;
    }
    problem_.clear();
    existing_.reset();
}

bool ExportDialog::startAskingToReplace(const State& state) {
    if (!state.exportStatus.existing || !std::exchange(awaitsCheck_, false)) return false;
    existing_ = state.exportStatus.existing;
    return true;
}

bool ExportDialog::isMoving() const {
    const FileFormat* format = writableFormatOf(output_);
    return hasFrameNumber(output_) || (format && format->kind != MediaKind::Still);
}

bool ExportDialog::isGif() const {
    const FileFormat* format = writableFormatOf(output_);
    return format && format->is(VideoFormat::Gif);
}

bool ExportDialog::isSound() const {
    const FileFormat* format = writableFormatOf(output_);
    return format && format->kind == MediaKind::Sound;
}

ExportRequest ExportDialog::request(const State& state) const {
    const FileFormat* format = writableFormatOf(output_);
    ExportRequest request{.output = output_,
                          .inputs = state.shown,
                          .samples = static_cast<int>(samples_),
                          .shutter = samples_ > 1 ? shutter_ : 0,
                          .alpha = alpha_ && format && format->alpha,
                          .includeSource = state.settings.includeSource,
                          .quality = quality_};
    if (isDeep_ && format && format->is(ImageFormat::Png)) request.depth = 16;
    request.inputs.size = {static_cast<int>(width_), static_cast<int>(height_)};
    request.inputs.mouse = scaled(state.shown.mouse, state.shown.size, request.inputs.size);
    request.inputs.values = state.values;
    request.inputs.animation = state.animation;
    if (isMoving()) {
        request.framesPerSecond = isGif() ? gifRate_ : framesPerSecond_;
        request.frames = framesOfClip(from_, seconds_, request.framesPerSecond);
    } else if (state.feedsBack) {
        request.frames = {state.shown.frame, state.shown.frame + 1};
    }
    return request;
}

bool ExportDialog::drawOutput(bool hasSoundPass) {
    exportLabel("File");
    const bool entered = textField("##output", output_);
    const FileFormat* current = writableFormatOf(output_);
    const bool isSequence = current && current->kind == MediaKind::Still && hasFrameNumber(output_);
    exportLabel("Format");
    if (!beginChoice("format", !current ? "Unknown file ending"
                                        : std::string(current->name) + (isSequence ? " sequence" : "")))
        return entered;
    int row = 0;
    for (const FileFormat& format : fileFormats()) {
        if (!format.writable() || (format.kind == MediaKind::Sound && !hasSoundPass)) continue;
        const std::string ending(format.endings.front());
        if (listRow(row++, format.name, &format == current && !isSequence))
            output_ = withoutEnding(output_) + ending;
        if (format.is(ImageFormat::Png) && listRow(row++, "PNG sequence", &format == current && isSequence))
            output_ = withoutEnding(output_).append(sequenceMark) + ending;
    }
    ImGui::EndPopup();
    return false;
}

void ExportDialog::drawSize(Size onScreen) {
    exportLabel("Size");
    const auto whole = [](double side) {
        return std::clamp<double>(std::round(side), 1, limits::pictureSide);
    };
    if (boundedField("width", width_, 1, limits::pictureSide, glsl::Scalar::Int, px(62)) && aspect_)
        height_ = whole(width_ / *aspect_);
    ImGui::SameLine();
    if (boundedField("height", height_, 1, limits::pictureSide, glsl::Scalar::Int, px(62)) && aspect_)
        width_ = whole(height_ * *aspect_);
    ImGui::SameLine();
    if (bool locked = aspect_.has_value(); checkbox("Lock", locked))
        aspect_ = locked ? std::optional(width_ / height_) : std::nullopt;
    tooltip("Keeps the shape as you change a side.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!beginChoice("sizes", "Common")) return;
    int row = 0;
    const std::pair<Size, const char*> sizes[] = {
        {onScreen, "now"},      {{1280, 720}, "16:9"},  {{1920, 1080}, "16:9"},   {{3840, 2160}, "16:9"},
        {{7680, 4320}, "16:9"}, {{480, 480}, "square"}, {{1080, 1080}, "square"}, {{1080, 1350}, "4:5"},
        {{720, 1280}, "9:16"},  {{1080, 1920}, "9:16"}};
    for (const auto& [size, shape] : sizes) {
        if (!listRow(row++, fmt::format("{} × {}", size.width, size.height), false, shape)) continue;
        width_ = size.width;
        height_ = size.height;
        if (aspect_) aspect_ = width_ / height_;
    }
    ImGui::EndPopup();
}

void ExportDialog::drawFrameRate() {
    if (!isGif()) return boundedRow("Frames a second", framesPerSecond_, 1, 1000, glsl::Scalar::Int);
    exportLabel("Frames a second");
    if (!beginChoice("gif rate", fmt::format("{:.3g}", gifRate_))) return;
    // A GIF's delays are whole hundredths of a second.
    for (const int delay : {2, 3, 4, 5, 8, 10, 20}) {
        const double rate = 100.0 / delay;
        if (listRow(delay, fmt::format("{:.3g}", rate), rate == gifRate_)) gifRate_ = rate;
    }
    ImGui::EndPopup();
}

void ExportDialog::drawQuality(const State& state) {
    const FileFormat* format = writableFormatOf(output_);
    if (!format || !format->takesSound()) return;
    exportLabel("Quality");
    if (const auto picked = pickFrom("quality", qualityNames.at(static_cast<size_t>(quality_)),
                                     {qualityNames.begin(), qualityNames.end()}))
        quality_ = static_cast<VideoQuality>(*picked);
    if (state.project && state.project->makesSound())
        paragraph("The video gets the sound that plays here.", color::dim);
    if (state.microphone || state.camera)
        paragraph("A video cannot use the microphone or the camera.", color::warning);
}

void ExportDialog::drawOptions(const State& state, Commands& commands) {
    if (isMoving()) {
        boundedRow("From (seconds)", from_, 0, 86400, glsl::Scalar::Float);
        boundedRow("For (seconds)", seconds_, 0.01, 86400, glsl::Scalar::Float);
        if (isSound()) return;
        drawFrameRate();
        drawQuality(state);
    }
    boundedRow("Samples", samples_, 1, 4096, glsl::Scalar::Int);
    tooltip("More samples a pixel smooth the edges. 16 is usually enough.");
    if (samples_ > 1 && state.animated) {
        exportLabel("Shutter");
        numberField("shutter", shutter_, {.range = {{0, 1}}, .bounds = {{0, 1}}},
                    ImGui::GetContentRegionAvail().x);
        tooltip("The part of a frame's time that blurs motion.");
    }
    const FileFormat* format = writableFormatOf(output_);
    if (format && format->alpha) checkbox("Keep the alpha channel", alpha_);
    if (!format || !format->is(ImageFormat::Png)) return;
    checkbox("16 bits a channel", isDeep_);
    bool include = state.settings.includeSource;
    if (checkbox("Include the source", include))
        commands.push_back(changeOfSetting(state, &Settings::includeSource, include));
    if (include) paragraph("Anyone who has the PNG can read and reopen the shader's source.", color::dim);
}

bool ExportDialog::draw(const State& state, Commands& commands) {
    if (existing_) {
        paragraph(toUtf8(*existing_) + " exists already. Replace it?", color::warning);
        if (!dialogButtons("Replace")) return false;
        commands.emplace_back(command::StartExport{sent_, true});
        return true;
    }
    const bool entered = drawOutput(state.project && state.project->soundPass());
    if (!isSound()) drawSize(state.shown.size);
    drawOptions(state, commands);
    if (!problem_.empty()) paragraph(problem_, color::error);
    const bool idle = !state.exportStatus.running;
    if (!dialogButtons("Export", idle) && !(entered && idle)) return false;
    sent_ = request(state);
    const Diagnostics faults = attempt([&] { checkRequest(sent_); });
    problem_ = faults.empty() ? "" : faults.front().message;
    awaitsCheck_ = faults.empty();
    if (awaitsCheck_) commands.emplace_back(command::StartExport{sent_});
    return awaitsCheck_;
}

}  // namespace raytoy::ui
