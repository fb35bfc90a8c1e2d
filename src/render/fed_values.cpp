#include "render/fed_values.h"

#include <algorithm>

#include "render/media_texture.h"

namespace raytoy::render {
namespace {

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
    const Texels& texels = *media->texels;
    return extent(layerSizeOf(texels), texels.kind == TextureKind::Volume ? texels.layers : 1);
}

Value identityOf(const glsl::Type& type) {
    Value value;
    for (int index = 0; index < type.components(); ++index) {
        value.push_back(index / type.rows == index % type.rows ? 1 : 0);
    }
    return value;
}

Value pointerValue(Feed feed, const FrameInputs& inputs) {
    const Mouse& mouse = inputs.mouse;
    if (feed == Feed::DragAndPress) {
        return {mouse.dragged.x, mouse.dragged.y, mouse.down ? mouse.pressed.x : 0 - mouse.pressed.x,
                mouse.clicked ? mouse.pressed.y : 0 - mouse.pressed.y};
    }
    const Point centre = {inputs.size.width / 2.0, inputs.size.height / 2.0};
    const Point pointer = mouse.pointer.value_or(feed == Feed::PointerPixels ? Point{} : centre);
    if (feed == Feed::PointerPixels) return {pointer.x, pointer.y};
    return {pointer.x / inputs.size.width, pointer.y / inputs.size.height};
}

Value wholeValue(const FedUniform& fed, const glsl::Type& type, const Project& project, const Pass& pass,
                 const FrameInputs& inputs) {
    const Size size = passSize(pass, inputs);
    switch (fed.feed) {
        case Feed::Resolution: return extent(size);
        case Feed::SurfaceSize: return {static_cast<double>(size.width) / size.height, 1};
        case Feed::Time: return {inputs.time};
        case Feed::TimeDelta: return {inputs.timeDelta};
        case Feed::FrameRate: return {1 / inputs.timeDelta};
        case Feed::Frame: return {static_cast<double>(inputs.frame)};
        case Feed::FrameFromOne: return {inputs.frame + 1.0};
        case Feed::Calendar: return {inputs.date.begin(), inputs.date.end()};
        case Feed::DragAndPress:
        case Feed::PointerPixels:
        case Feed::PointerUnit: return pointerValue(fed.feed, inputs);
        case Feed::SampleRate: return {44100};
        case Feed::InputSize: return inputSize(project, pass.input(fed.input), inputs);
        case Feed::Identity: return identityOf(type);
        default: break;
    }
    return {};
}

}  // namespace

Size passSize(const Pass& pass, const FrameInputs& inputs) {
    return pass.cube ? Size{cubeSide, cubeSide} : inputs.size;
}

Value fedValue(const FedUniform& fed, const glsl::Type& type, const Project& project, size_t pass,
               const FrameInputs& inputs) {
    Value value = wholeValue(fed, type, project, project.passes[pass], inputs);
    value.resize(static_cast<size_t>(type.components()));
    return value;
}

}  // namespace raytoy::render
