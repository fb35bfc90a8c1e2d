#include "render/frame_drawing.h"

namespace raytoy::render {

bool replayHistory(Renderer& renderer, const Timeline& timeline, int begin, int end,
                   const SliceBudget& budget) {
    for (int frame = begin; frame < end && renderer.pipeline()->feedsBack(); ++frame) {
        const SliceBudget part =
            budget.part(static_cast<size_t>(frame - begin), static_cast<size_t>(end - begin));
        if (renderer.draw(timeline.inputsOfFrame(frame), {.historyOnly = true, .budget = part}) ==
            Drawn::Stopped)
            return false;
    }
    return true;
}

bool playTo(Renderer& renderer, const Timeline& timeline, int frame, const SliceBudget& budget) {
    renderer.rewind();
    return replayHistory(renderer, timeline, 0, frame, budget) &&
           renderer.draw(timeline.inputsOfFrame(frame), {.budget = budget}) != Drawn::Stopped;
}

std::optional<Image> sampleFrame(Renderer& renderer, const FrameInputs& inputs, const SampleOptions& options,
                                 const SliceBudget& budget) {
    const PassGraph& graph = renderer.pipeline()->project->graph;
    const std::vector<Point> pattern = samplePattern(canSupersample(graph) ? options.samples : 1);
    DrawOptions draw = {.advance = false,
                        .keepHistory = true,
                        .floatPicture = pattern.size() > 1 || options.type != SampleType::Byte,
                        .band = options.band,
                        .budget = budget};
    const auto read = [&](SampleType type) {
        return renderer.read(graph.output, options.channels, type, options.band);
    };
    if (pattern.size() == 1) {
        if (renderer.draw(inputs, draw) == Drawn::Stopped) return std::nullopt;
        // Drivers differ in how they round to 16 bits, and in what they make of NaN.
        return options.type == SampleType::Short ? roundedToShorts(read(SampleType::Float))
                                                 : read(options.type);
    }

    SampleAccumulator sum(options.band ? options.band->size() : inputs.size, options.channels, options.type,
                          options.keepsNegatives);
    for (size_t index = 0; index < pattern.size(); ++index) {
        const double delay = options.shutterSeconds * (static_cast<double>(index) + 0.5) / options.samples;
        FrameInputs sample = Timeline{inputs}.inputsAt(inputs.time + delay);
        sample.frame = inputs.frame;
        sample.timeDelta = inputs.timeDelta;
        draw.jitter = pattern[index];
        draw.budget = budget.part(index, pattern.size());
        if (renderer.draw(sample, draw) == Drawn::Stopped) return std::nullopt;
        sum.add(read(SampleType::Float));
        if (options.sampled) options.sampled(sum);
    }
    return sum.mean();
}

}  // namespace raytoy::render
