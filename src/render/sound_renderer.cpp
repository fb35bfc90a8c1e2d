#include "render/sound_renderer.h"

#include <algorithm>

namespace raytoy::render {

std::shared_ptr<const Project> soundProjectOf(const Project& project) {
    Pass pass = *project.soundPass();
    pass.sound = false;
    auto own = std::make_shared<Project>(Project{.title = project.title, .passes = {std::move(pass)}});
    own->graph = PassGraph(own->passes);
    own->annotations = project.annotations;
    own->sources = project.sources;
    own->track = project.leadingTrack();
    return own;
}

std::optional<std::vector<sound::Sample>> SoundRenderer::draw(const FrameInputs& inputs, int64_t first,
                                                              size_t count, const SliceBudget& budget) {
    // A control that moves gets a new value for each row, which is 6 ms.
    constexpr int64_t mostRows = 256;
    const bool moves = inputs.animation->movesAny(pipeline()->controls);
    const int64_t end = first + static_cast<int64_t>(count);
    // The number of a sample is an int to the shader. There is silence outside those.
    const int64_t last = std::min<int64_t>(end, INT32_MAX - mostRows * soundRowLength);
    std::vector<sound::Sample> samples(count);
    FrameInputs block = {.date = inputs.date, .values = inputs.values, .animation = inputs.animation};
    block.date[3] -= inputs.time;
    for (int64_t start = std::max<int64_t>(first, 0) / soundRowLength * soundRowLength; start < last;) {
        const int64_t rows = moves ? 1 : std::min(mostRows, (last - start - 1) / soundRowLength + 1);
        block.size = {soundRowLength, static_cast<int>(rows)};
        block.time = static_cast<double>(start) / sound::sampleRate;
        block.values[std::string(firstSampleUniform)] = {"int", {static_cast<double>(start)}};
        if (renderer_.draw(block, {.budget = budget}) == Drawn::Stopped) return std::nullopt;
        Image pixels = renderer_.read(0, 4, SampleType::Float);
        pixels.flipRows();
        const int64_t next = start + rows * soundRowLength;
        for (int64_t index = std::max(start, first); index < std::min(next, end); ++index) {
            const float* pixel = pixels.at<float>() + 4 * (index - start);
            samples[static_cast<size_t>(index - first)] = sound::clamped({pixel[0], pixel[1]});
        }
        start = next;
    }
    return samples;
}

}  // namespace raytoy::render
