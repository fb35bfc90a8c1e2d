#include "inspect/overlays.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "model/overlay_colors.h"

namespace raytoy::inspect {
namespace {

std::optional<Image> askEverywhere(render::Renderer& renderer, const Probe& probe,
                                   std::array<int, 3> question, const render::SliceBudget& budget) {
    const Size size = renderer.sizeOf(probe.pass);
    return ask(renderer, probe, {0, 0, size.width, size.height}, question, budget);
}

template <typename ColorOf>
std::shared_ptr<const Image> paintOverlay(Size size, ColorOf colorOf) {
    auto image = std::make_shared<Image>(size, 4);
    for (size_t pixel = 0; pixel < size.area(); ++pixel)
        std::memcpy(image->at() + 4 * pixel, colorOf(pixel).data(), 4);
    return image;
}

std::optional<Fault> worstFault(const float* color, int channels) {
    const auto any = [&](auto test) { return std::any_of(color, color + channels, test); };
    if (any([](float value) { return std::isnan(value); })) return Fault::NotANumber;
    if (any([](float value) { return std::isinf(value); })) return Fault::Infinite;
    if (any([](float value) { return value < 0 || value > 1; })) return Fault::OutOfRange;
    return std::nullopt;
}

/// Counts a pixel, and keeps an evenly spaced sample of examples by doubling the stride when the list is
/// full.
void tally(FaultTally& faults, Pixel pixel) {
    constexpr size_t mostExamples = 64;
    const size_t stride = std::bit_ceil(faults.count / mostExamples + 1);
    if (faults.count % stride == 0) {
        if (faults.examples.size() == mostExamples) {
            for (size_t index = 0; index < mostExamples / 2; ++index)
                faults.examples[index] = faults.examples[2 * index];
            faults.examples.resize(mostExamples / 2);
        }
        faults.examples.push_back(pixel);
    }
    ++faults.count;
}

void paintHeat(Size size, const std::vector<std::optional<double>>& values, InspectResult& result) {
    OverlayScale scale = {HUGE_VAL, -HUGE_VAL, 0};
    size_t count = 0;
    for (const std::optional<double>& value : values) {
        if (!value || !std::isfinite(*value)) continue;
        scale = {std::min(scale.low, *value), std::max(scale.high, *value), scale.mean + *value};
        ++count;
    }
    if (count > 0) result.scale = {scale.low, scale.high, scale.mean / static_cast<double>(count)};
    result.overlay = paintOverlay(size, [&](size_t pixel) {
        const std::optional<double>& value = values[pixel];
        if (!value) return dimmingColor;
        if (!std::isfinite(*value))
            return faultColor(std::isnan(*value) ? Fault::NotANumber : Fault::Infinite);
        return heatColor(scale.high > scale.low ? (*value - scale.low) / (scale.high - scale.low) : 0);
    });
}

}  // namespace

bool paintFaults(render::Renderer& renderer, const Probe& pixels, const render::SliceBudget& budget,
                 InspectResult& result) {
    const std::optional<Image> colors = askEverywhere(renderer, pixels, {0, 0, 0}, budget);
    if (!colors) return false;
    const bool ignoresAlpha =
        pixels.pass == renderer.picturePass() && !renderer.pipeline()->project->keepsAlpha;
    auto& faults = result.faults.emplace();
    const auto width = static_cast<size_t>(colors->size().width);
    result.overlay = paintOverlay(colors->size(), [&](size_t pixel) {
        const std::optional<Fault> fault = worstFault(colors->at<float>() + 4 * pixel, ignoresAlpha ? 3 : 4);
        if (!fault) return dimmingColor;
        tally(faults[static_cast<size_t>(*fault)],
              {static_cast<int>(pixel % width), static_cast<int>(pixel / width)});
        return faultColor(*fault);
    });
    return true;
}

bool paintCost(render::Renderer& renderer, const Probe& pixels, const OverlayChoice& choice,
               const render::SliceBudget& budget, InspectResult& result) {
    const int loop =
        choice.loop && *choice.loop < pixels.loops.size() ? static_cast<int>(*choice.loop) + 1 : 0;
    const std::optional<Image> reports = askEverywhere(renderer, pixels, {1, loop, 0}, budget);
    if (!reports) return false;
    std::vector<std::optional<double>> rounds(reports->size().area());
    for (size_t pixel = 0; pixel < rounds.size(); ++pixel) rounds[pixel] = reports->at<int32_t>()[4 * pixel];
    paintHeat(reports->size(), rounds, result);
    return true;
}

bool paintWatch(render::Renderer& renderer, const Probe& watch, const OverlayChoice& choice,
                const render::SliceBudget& budget, InspectResult& result) {
    const std::optional<Image> reports =
        askEverywhere(renderer, watch, {-1, choice.component, choice.visit.value_or(-1)}, budget);
    if (!reports) return false;
    std::vector<std::optional<double>> values(reports->size().area());
    const glsl::ValueLayout* layout = nullptr;
    for (size_t pixel = 0; pixel < values.size(); ++pixel) {
        const uint32_t* report = reports->at<uint32_t>() + 4 * pixel;
        if (report[3] == 0) continue;
        layout = &watch.layouts.at(report[1]);
        values[pixel] = decodeWord(report[2], layout->at(static_cast<size_t>(choice.component)).scalar);
    }
    // The pinned pixel may never run the line, so the component names are taken from any pixel that does.
    if (std::vector<std::string>& names = result.watches[choice.watch].components; layout && names.empty()) {
        for (const glsl::Component& component : *layout) names.push_back(component.name);
    }
    paintHeat(reports->size(), values, result);
    return true;
}

bool paintExpression(render::Renderer& renderer, const Probe& expression, const render::SliceBudget& budget,
                     InspectResult& result) {
    const std::optional<Image> reports = askEverywhere(renderer, expression, {0, 0, 0}, budget);
    if (!reports) return false;
    const glsl::ValueLayout& layout = expression.sites.at(0).layout;
    const auto hasRun = [&](size_t pixel) { return reports->at<uint32_t>()[4 * pixel] != 0; };
    const auto component = [&](size_t pixel, size_t index) {
        if (layout.size() == 1) index = 0;
        return index < layout.size()
                   ? decodeWord(reports->at<uint32_t>()[4 * pixel + 1 + index], layout[index].scalar)
                   : 0;
    };
    if (layout.size() == 1) {
        std::vector<std::optional<double>> values(reports->size().area());
        for (size_t pixel = 0; pixel < values.size(); ++pixel) {
            if (hasRun(pixel)) values[pixel] = component(pixel, 0);
        }
        paintHeat(reports->size(), values, result);
        if (!result.scale || result.scale->low < 0 || result.scale->high > 1) return true;
        result.scale.reset();
    }
    result.overlay = paintOverlay(reports->size(), [&](size_t pixel) {
        auto color = dimmingColor;
        if (!hasRun(pixel)) return color;
        color[3] = 255;
        for (size_t index = 0; index < 3; ++index) {
            const double value = component(pixel, index);
            if (std::isnan(value)) return faultColor(Fault::NotANumber);
            color.at(index) = static_cast<uint8_t>(std::lround(255 * std::clamp(value, 0.0, 1.0)));
        }
        return color;
    });
    return true;
}

}  // namespace raytoy::inspect
