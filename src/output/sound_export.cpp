#include "output/sound_export.h"

#include "io/wav_writer.h"
#include "render/sound_renderer.h"

namespace raytoy::output {

bool writeSound(io::PendingFile& file, const render::Pipeline& pipeline, const sound::Tracks& tracks,
                const ExportRequest& request, const render::SliceBudget& budget) {
    const auto [begin, end] = request.frameRange();
    const double start = request.frames ? 0 : request.inputs.time;
    const int64_t first = sound::sampleAt(start + begin / request.framesPerSecond);
    const int64_t count = sound::sampleAt(start + end / request.framesPerSecond) - first;
    io::appendWavHeader(file, count, toPath(request.output));

    std::optional<render::SoundRenderer> renderer;
    if (pipeline.project->soundPass()) {
        renderer.emplace(
            render::buildPipeline(render::soundProjectOf(*pipeline.project),
                                  {.loopLimit = pipeline.loopLimit,
                                   .earlier = {std::make_shared<const render::Pipeline>(pipeline)},
                                   .context = [&] { return pipeline.passes.back().program->context; }}));
    }
    constexpr int64_t runLength = 1 << 16;
    const auto runCount = static_cast<size_t>((count + runLength - 1) / runLength);
    for (size_t run = 0; run < runCount; ++run) {
        const render::SliceBudget part = budget.part(run, runCount);
        const int64_t done = static_cast<int64_t>(run) * runLength;
        const auto length = static_cast<size_t>(std::min(runLength, count - done));
        std::optional<std::vector<sound::Sample>> samples =
            renderer ? renderer->draw(request.inputs, first + done, length, part)
                     : std::vector<sound::Sample>(length);
        if (!samples || (part.keepGoing && !part.keepGoing(1))) return false;
        sound::addTracks(tracks, first + done, *samples);
        io::appendWavSamples(file, *samples);
    }
    return true;
}

}  // namespace raytoy::output
