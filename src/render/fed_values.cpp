#include "render/fed_values.h"

#include <algorithm>
#include <cmath>

#include "render/media_texture.h"

namespace raytoy::render {
namespace {

using sound::sampleRate;

Value extent(Size size, int depth = 1) {
    return {static_cast<double>(size.width), static_cast<double>(size.height), static_cast<double>(depth)};
}

Value inputSize(const Project& project, const Input* input, const FrameInputs& inputs) {
    if (!input) return {};
    if (std::holds_alternative<Keyboard>(input->source)) return extent(keyboardSize);
    if (const auto* output = std::get_if<PassOutput>(&input->source)) {
        return extent(passSize(project.passes[output->pass], inputs));
    }
    const auto* media = std::get_if<Media>(&input->source);
    if (!media || !media->texels) return {};
    if (media->takesCamera() && inputs.live.camera) return extent(inputs.live.camera->size());
    const Texels& texels = *media->texels;
    return extent(layerSizeOf(texels), texels.kind == TextureKind::Volume ? texels.layers : 1);
}

Value inputTime(const Input* input, double time) {
    const auto* media = input ? std::get_if<Media>(&input->source) : nullptr;
    if (!media || !(media->video || media->track)) return {};
    const double seconds = media->video ? media->video->seconds() : media->track->seconds();
    // As for the frame itself, a time that rounding has left just before the end counts as the next round.
    constexpr double rounding = 1e-9;
    return {std::max(0.0, TimeRange{-rounding, seconds - rounding}.wrapped(time))};
}

Value soundValue(Feed feed, const sound::Spectra* spectra) {
    if (!spectra) return {};
    if (feed != Feed::Bands)
        return {spectra->levelBetween(0, sampleRate) * (feed == Feed::ByteLoudness ? 255 : 1)};
    Value levels;
    for (const sound::NamedBand& band : sound::usualBands)
        levels.push_back(spectra->levelBetween(band.low, band.high));
    return levels;
}

/// The simulated terminal cursor moves to another cell at this interval.
constexpr double cursorSeconds = 0.65;

double cursorJumps(double time) {
    return std::floor(time / cursorSeconds);
}

double randomNumber(double seed, int component) {
    const double scrambled = std::sin(seed * 12.9898 + component * 78.233 + 1) * 43758.5453;
    return scrambled - std::floor(scrambled);
}

Value cursorAfter(double jumps, Size size) {
    const double width = size.width / 72.0;
    const double height = size.height / 18.0;
    // Some effects show only when the cursor changes its shape, as it does with an editor's mode.
    const bool isBar = std::fmod(jumps, 2) == 0;
    return {width * std::floor(4 + 60 * randomNumber(jumps, 0)),
            height * std::floor(3 + 14 * randomNumber(jumps, 1)), isBar ? width / 6 : width, height};
}

Value cameraValue(Feed feed, const glsl::Type& type, const Project& project, Size size,
                  const Values& values) {
    const Value atRest(camera::numberCount);
    const Value& moved = chosenValue(values, std::string(camera::uniformName), "camera", atRest);
    Value whole =
        camera::fedValue(feed, moved, project.camera, static_cast<double>(size.width) / size.height);
    // As a scalar, an edge of the screen is half its length.
    if (type.rows == 1 && (feed == Feed::ScreenHorizontal || feed == Feed::ScreenVertical))
        return {std::hypot(whole[0], whole[1], whole[2]) / 2};
    if (type.columns == 1) return whole;
    Value value;
    for (int index = 0; index < type.components(); ++index)
        value.push_back(whole[static_cast<size_t>(index / type.rows * 4 + index % type.rows)]);
    return value;
}

Value pointerValue(Feed feed, const FrameInputs& inputs) {
    const Mouse& mouse = inputs.mouse;
    if (feed == Feed::DragAndPress) {
        return {mouse.dragged.x, mouse.dragged.y, mouse.down ? mouse.pressed.x : 0 - mouse.pressed.x,
                mouse.clicked ? mouse.pressed.y : 0 - mouse.pressed.y};
    }
    if (feed == Feed::DragUnit)
        return {mouse.dragged.x / inputs.size.width, mouse.dragged.y / inputs.size.height};
    const bool inPixels = feed == Feed::PointerPixels || feed == Feed::PointerPixelsY;
    const Point centre = {inputs.size.width / 2.0, inputs.size.height / 2.0};
    const Point pointer = mouse.pointer.value_or(inPixels ? Point{} : centre);
    const Point scaled =
        inPixels ? pointer : Point{pointer.x / inputs.size.width, pointer.y / inputs.size.height};
    if (feed == Feed::PointerPixelsY || feed == Feed::PointerUnitY) return {scaled.y};
    return {scaled.x, scaled.y};
}

Value wholeValue(const FedUniform& fed, const glsl::Type& type, const Project& project, const Pass& pass,
                 const FrameInputs& inputs) {
    const Size size = passSize(pass, inputs);
    const double width = size.width;
    const double height = size.height;
    const double time = inputs.time;
    switch (fed.feed) {
        case Feed::Resolution:
            return type.rows == 4 ? Value{width, height, 1 / width, 1 / height} : extent(size);
        case Feed::Width: return {width};
        case Feed::Height: return {height};
        case Feed::Viewport: return {0, 0, width, height};
        case Feed::Aspect:
        case Feed::SurfaceSize: return {width / height, 1};
        case Feed::TexelSize: return {1 / width, 1 / height};
        case Feed::TexelHeight: return {1 / height};
        case Feed::Time: return {time};
        case Feed::Milliseconds: return {time * 1000};
        case Feed::AudioSamples: return {time * sampleRate};
        case Feed::Subsecond: return {time - std::floor(time)};
        case Feed::Sawtooth: return {2 * (time / fed.constant - std::floor(time / fed.constant)) - 1};
        case Feed::TimeDelta: return {inputs.timeDelta};
        case Feed::DeltaFromZero: return {inputs.frame == 0 ? 0 : inputs.timeDelta};
        case Feed::Progress: return {std::abs(std::remainder(time, 4)) / 2};
        case Feed::FrameRate: return {1 / inputs.timeDelta};
        case Feed::Frame: return {static_cast<double>(inputs.frame)};
        case Feed::FrameFromOne: return {inputs.frame + 1.0};
        case Feed::Random:
            return {randomNumber(inputs.frame, 0), randomNumber(inputs.frame, 1),
                    randomNumber(inputs.frame, 2), randomNumber(inputs.frame, 3)};
        case Feed::Calendar: return {inputs.date.begin(), inputs.date.end()};
        case Feed::CalendarFromOne:
            return {inputs.date[0], inputs.date[1] + 1, inputs.date[2], inputs.date[3]};
        case Feed::DragUnit:
        case Feed::DragAndPress:
        case Feed::PointerPixels:
        case Feed::PointerPixelsY:
        case Feed::PointerUnit:
        case Feed::PointerUnitY: return pointerValue(fed.feed, inputs);
        case Feed::Button: return {inputs.mouse.down ? 1.0 : 0.0};
        case Feed::SampleRate: return {sampleRate};
        case Feed::InputSize: return inputSize(project, pass.input(fed.input), inputs);
        case Feed::InputTexelSize: {
            Value texel = inputSize(project, pass.input(fed.input), inputs);
            for (double& side : texel) side = 1 / side;
            return texel;
        }
        case Feed::InputTime: return inputTime(pass.input(fed.input), time);
        case Feed::Loudness:
        case Feed::ByteLoudness:
        case Feed::Bands: return soundValue(fed.feed, inputs.spectra.get());
        case Feed::Cursor: return cursorAfter(cursorJumps(time), size);
        case Feed::PreviousCursor: return cursorAfter(cursorJumps(time) - 1, size);
        case Feed::CursorTime: return {cursorJumps(time) * cursorSeconds};
        case Feed::Constant: return {fed.constant};
        default: return cameraValue(fed.feed, type, project, size, inputs.values);
    }
}

}  // namespace

Size passSize(const Pass& pass, const FrameInputs& inputs) {
    if (pass.cube) return {cubeSide, cubeSide};
    if (!pass.isSized()) return inputs.size;
    return {pass.width.pixels(inputs.size, inputs.values).value_or(inputs.size.width),
            pass.height.pixels(inputs.size, inputs.values).value_or(inputs.size.height)};
}

Value fedValue(const FedUniform& fed, const glsl::Type& type, const Project& project, size_t pass,
               const FrameInputs& inputs) {
    Value value = wholeValue(fed, type, project, project.passes[pass], inputs);
    value.resize(static_cast<size_t>(type.components()));
    return value;
}

}  // namespace raytoy::render
