#include "tutorial/judge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace raytoy::tutorial {
namespace {

constexpr Size trialSize = {200, 120};
/// Of 255 levels, and of all pixels.
constexpr int levelsAllowed = 2;
constexpr double shareAllowed = 0.0005;

struct Trial {
    /// Completes "The picture differs".
    std::string when;
    Values values;
    double time = 0;
    Size size = trialSize;
};

bool differsAt(const Image& left, const Image& right, size_t pixel) {
    for (size_t index = 3 * pixel; index < 3 * pixel + 3; ++index) {
        if (std::abs(left.at()[index] - right.at()[index]) > levelsAllowed) return true;
    }
    return false;
}

/// A value well away from the default, with each component moved by another amount.
Value movedValue(const Control& control) {
    Value value = control.initial;
    const glsl::Annotation& annotation = control.annotation;
    if (control.kind == ControlKind::Color)
        return value.size() == 3 ? Value{0.9, 0.7, 0.1} : Value{0.9, 0.7, 0.1, 1};
    if (control.kind == ControlKind::Direction) return {-0.6, 0.4, value[2] < 0 ? -0.5 : 0.5};
    if (control.kind == ControlKind::Toggle || control.kind == ControlKind::Choice)
        return Value(value.size(), value[0] == 0 ? 1 : 0);
    const auto [low, high] = annotation.range.value_or(std::array{0.0, 1.0});
    for (size_t index = 0; index < value.size(); ++index) {
        double& part = value[index];
        const bool isLog = annotation.logarithmic && low > 0 && part > 0;
        const double end = (isLog ? high / part > part / low : high - part > part - low) ? high : low;
        const double share = value.size() == 1 ? 0.45 : 0.2 - 0.05 * static_cast<double>(index);
        part = isLog ? part * std::pow(end / part, share) : std::lerp(part, end, share);
        if (control.type.scalar != glsl::Scalar::Float) part = std::round(part);
    }
    return value;
}

Trial trialWith(const Control& control, const Value& value) {
    const std::string numbers = fmt::format("{:.3g}", fmt::join(value, ", "));
    std::string shown = value.size() > 1 ? "(" + numbers + ")" : numbers;
    if (control.kind == ControlKind::Toggle) shown = value[0] != 0 ? "on" : "off";
    return {control.kind == ControlKind::Camera ? "from another viewpoint"
                                                : fmt::format("when {} is {}", control.name, shown),
            {{control.name, {control.typeName(), value}}}};
}

std::vector<Trial> trialsFor(const Exercise& exercise, const render::Pipeline& answer) {
    std::vector<Trial> trials = {{"with the controls as they start"}};
    for (const Control& control : answer.controls) {
        if (control.kind != ControlKind::Camera) {
            trials.push_back(trialWith(control, movedValue(control)));
            continue;
        }
        trials.push_back(trialWith(control, {35, 20, 0.1, 0.1, 0.3}));
        trials.push_back(trialWith(control, {-140, 30, -0.2, 0.1, -0.2}));
    }
    for (const std::string& setting : exercise.settings) {
        const size_t equals = setting.find('=');
        const Control* control = findControl(answer.controls, setting.substr(0, equals));
        if (!control)
            throw Error(fmt::format("the exercise has no control for {}; install raytoy again", setting));
        trials.push_back(trialWith(*control, parseTypedValue(*control, setting.substr(equals + 1)).value));
    }
    for (const double time : {1.3, 7.9}) trials.push_back({fmt::format("at {} seconds", time), {}, time});
    trials.push_back({"in a tall window", {}, 0, {trialSize.height, trialSize.width}});
    return trials;
}

}  // namespace

Judge::Judge(const std::shared_ptr<const render::Pipeline>& learner,
             const std::shared_ptr<const render::Pipeline>& answer, render::SliceBudget budget)
    : budget_(std::move(budget)) {
    learner_.setPipeline(learner);
    answer_.setPipeline(answer);
}

std::optional<Image> Judge::draw(render::Renderer& renderer, const FrameInputs& inputs, Point jitter) {
    if (renderer.draw(inputs, {.jitter = jitter, .budget = budget_}) == render::Drawn::Stopped)
        return std::nullopt;
    return renderer.read(renderer.picturePass(), 3, SampleType::Byte);
}

std::optional<Judge::Comparison> Judge::compare(const FrameInputs& inputs) {
    const std::optional<Image> own = draw(learner_, inputs);
    std::optional<Image> target = draw(answer_, inputs);
    if (!own || !target) return std::nullopt;
    std::vector<bool> differs(inputs.size.area());
    for (size_t pixel = 0; pixel < differs.size(); ++pixel) differs[pixel] = differsAt(*own, *target, pixel);
    // Rounding decides a pixel that changes when the target is moved by a hundredth of one, so it does not
    // count.
    for (const Point jitter : {Point{0.01, 0.007}, Point{-0.01, -0.007}}) {
        if (std::find(differs.begin(), differs.end(), true) == differs.end()) break;
        const std::optional<Image> moved = draw(answer_, inputs, jitter);
        if (!moved) return std::nullopt;
        for (size_t pixel = 0; pixel < differs.size(); ++pixel)
            differs[pixel] = differs[pixel] && !differsAt(*moved, *target, pixel);
    }
    return Comparison{std::move(*target), std::move(differs)};
}

std::optional<Verdict> Judge::verdict(const Exercise& exercise) {
    // A sliver is hard to see, so the search goes on for a case in which more differs.
    constexpr double plainShare = 0.01;
    double largest = shareAllowed;
    Verdict verdict{true};
    for (const Trial& trial : trialsFor(exercise, *answer_.pipeline())) {
        FrameInputs inputs{
            .size = trial.size, .time = trial.time, .frame = frameAt(trial.time, 60), .values = trial.values};
        // The learner may have changed a default, which is no part of the exercise.
        for (const Control& control : answer_.pipeline()->controls)
            inputs.values.try_emplace(control.name, TypedValue{control.typeName(), control.initial});
        const std::optional<Comparison> found = compare(inputs);
        if (!found) return std::nullopt;
        const double share =
            static_cast<double>(std::count(found->differs.begin(), found->differs.end(), true)) /
            static_cast<double>(trial.size.area());
        if (share <= largest) continue;
        largest = share;
        verdict = {false,
                   fmt::format("{:.{}f}% of the picture differs from the target {}", 100 * share,
                               share < 0.01 ? 1 : 0, trial.when),
                   trial.values};
        if (share >= plainShare || trial.values.empty()) break;
    }
    return verdict;
}

std::optional<Image> Judge::difference(const FrameInputs& inputs) {
    const std::optional<Comparison> found = compare(inputs);
    if (!found) return std::nullopt;
    Image image(inputs.size, 4);
    for (size_t pixel = 0; pixel < inputs.size.area(); ++pixel) {
        const uint8_t* rgb = found->target.at() + 3 * pixel;
        const auto grey = static_cast<uint8_t>((rgb[0] + rgb[1] + rgb[2]) / 9);
        const std::array<uint8_t, 4> color = found->differs[pixel]
                                                 ? std::array<uint8_t, 4>{255, 72, 72, 255}
                                                 : std::array<uint8_t, 4>{grey, grey, grey, 255};
        std::memcpy(image.at() + 4 * pixel, color.data(), color.size());
    }
    image.flipRows();
    return image;
}

}  // namespace raytoy::tutorial
