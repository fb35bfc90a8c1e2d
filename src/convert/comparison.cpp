#include "convert/comparison.h"

#include <cstring>

#include "convert/original.h"
#include "convert/writing.h"
#include "glsl/analysis/uniforms.h"
#include "io/hidden_name.h"
#include "render/renderer.h"
#include "render/sound_renderer.h"

namespace raytoy::convert {
namespace {

bool isSameMedia(const Media& left, const Media& right) {
    const Image& first = left.texels->image;
    const Image& second = right.texels->image;
    const bool isSameSound =
        left.content == right.content && left.layout == right.layout && !left.track == !right.track;
    return (left.content != MediaKind::Sound || isSameSound) && !left.video == !right.video &&
           left.takesCamera() == right.takesCamera() && left.texels->srgb == right.texels->srgb &&
           first.size() == second.size() &&
           (first.pixelBytes() != second.pixelBytes() ||
            std::memcmp(first.at(), second.at(), first.byteCount()) == 0);
}

bool isSameInput(const Input& wanted, const Input* found) {
    if (std::holds_alternative<Unbound>(wanted.source))
        return !found || std::holds_alternative<Unbound>(found->source);
    if (!found || found->source.index() != wanted.source.index() || found->sampling != wanted.sampling)
        return false;
    if (const auto* output = std::get_if<PassOutput>(&wanted.source))
        return output->pass == std::get<PassOutput>(found->source).pass;
    const auto* media = std::get_if<Media>(&wanted.source);
    return !media || isSameMedia(*media, std::get<Media>(found->source));
}

/// A sample becomes a pixel, so that sound is compared as pictures are.
Image imageOfSound(const std::vector<sound::Sample>& samples) {
    Image image({static_cast<int>(samples.size()), 1}, 3);
    for (size_t index = 0; index < samples.size(); ++index) {
        const auto level = [](float sample) { return static_cast<uint8_t>(127.5F * (sample + 1)); };
        std::ranges::copy(std::array<uint8_t, 3>{level(samples[index].left), level(samples[index].right)},
                          image.at(static_cast<int>(index)));
    }
    return image;
}

}  // namespace

Reopened::Reopened(const Original& original, const Conversion& conversion, std::string_view ending,
                   const render::ContextSource& context)
    : original_(original),
      context_(context),
      folder_(std::filesystem::temp_directory_path() / io::makeHiddenName()) {
    // raytoy looks for files in the folders above a shader too, which must not be anyone else's.
    const Path output = folder_ / "a" / "b" / "c" / "d" / toPath("export" + std::string(ending));
    writeConversion(conversion, output);
    loaded_ = compile::loadShader({output, {.load = {.mediaFolders = original.loaded.options.mediaFolders}}},
                                  context);
}

Reopened::~Reopened() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

bool Reopened::isConnectedAs(const std::vector<ExpectedPass>& expected) const {
    const Project* project = loaded_.loaded ? loaded_.loaded->project.get() : nullptr;
    const Project& wanted = original_.project();
    if (!project || project->passes.size() != expected.size() || !project->track != !wanted.track ||
        (wanted.quad && project->quad != wanted.quad && project->passes.back().writtenVertex))
        return false;
    for (size_t index = 0; index < expected.size(); ++index) {
        const Pass& pass = project->passes[index];
        if (isReadByAnyPass(original_, index) && pass.format != wanted.passes[index].format) return false;
        for (const Input& input : expected[index].inputs) {
            if (!isSameInput(input, pass.input(input.uniform))) return false;
        }
    }
    return true;
}

bool Reopened::isFedAs(const std::vector<ExpectedPass>& expected) const {
    const Project* project = loaded_.loaded ? loaded_.loaded->project.get() : nullptr;
    for (size_t index = 0; project && index < std::min(expected.size(), project->passes.size()); ++index) {
        const Pass& pass = project->passes[index];
        for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
            for (const glsl::Uniform& uniform : glsl::declaredUniforms(*code)) {
                const auto wanted = expected[index].feeds.find(uniform.name);
                const auto fed = pass.feeds.find(uniform.name);
                if (fed == pass.feeds.end() ? wanted != expected[index].feeds.end()
                    : wanted != expected[index].feeds.end()
                        ? fed->second.feed != wanted->second
                        : std::ranges::count(expected[index].controls, uniform.name) > 0)
                    return false;
            }
        }
    }
    return project != nullptr;
}

std::shared_ptr<const render::Pipeline> Reopened::build() const {
    return render::buildPipeline(loaded_.checked().loaded->project,
                                 {.loopLimit = original_.pipeline->loopLimit, .context = context_});
}

std::vector<Image> PictureComparison::draw(const std::shared_ptr<const render::Pipeline>& pipeline,
                                           const Values& values, const SharedAnimation& animation) const {
    const Size size = original_.project().sizeInText ? Size{320, 180} : Size{96, 54};
    const Point pointer = {0.6 * size.width, 0.4 * size.height};
    FrameInputs inputs = {
        .size = size, .date = {2020, 1, 3, 40000}, .values = values, .animation = animation};
    std::vector<Image> pictures;
    render::Renderer renderer;
    renderer.setPipeline(pipeline);
    // Feedback is often seeded in the first frames or the first tenth of a second, and shows little before.
    const bool feedsBack = original_.project().graph.feedsBack;
    for (const double start : {feedsBack ? 0 : 1.5, 6.2, 21.7}) {
        const int frames = !feedsBack ? 1 : start == 0 ? 12 : 2;
        if (start == 6.2) inputs.mouse = {pointer, pointer, pointer, true};
        if (start > 6.2) inputs.mouse = {};
        inputs.time = start;
        for (int frame = 0; frame < frames; ++frame, ++inputs.frame) {
            if (renderer.draw(inputs, {.budget = original_.budget}) == render::Drawn::Stopped)
                throw Error("the export was cancelled");
            inputs.time += inputs.timeDelta;
        }
        pictures.push_back(renderer.read(renderer.picturePass(), 3, SampleType::Byte));
    }
    if (!pipeline->project->soundPass()) return pictures;
    render::SoundRenderer sound(render::buildPipeline(render::soundProjectOf(*pipeline->project),
                                                      {pipeline->loopLimit, 0, {pipeline}, context_}));
    for (const double start : {1.5, 21.7})
        pictures.push_back(imageOfSound(sound.draw(inputs, sound::sampleAt(start), 4096).value()));
    return pictures;
}

double PictureComparison::differenceOf(const std::shared_ptr<const render::Pipeline>& pipeline, int levels) {
    if (expected_.empty()) expected_ = draw(original_.pipeline, original_.values, original_.animation);
    const std::vector<Image> found = draw(pipeline, {}, noAnimation());
    double largest = found.size() == expected_.size() ? 0 : 1;
    for (size_t index = 0; index < found.size() && largest < 1; ++index) {
        double differing = 0;
        for (size_t red = 0; red < found[index].byteCount(); red += 3) {
            const auto differs = [&](size_t at) {
                return std::abs(found[index].at()[at] - expected_[index].at()[at]) > levels;
            };
            differing += differs(red) || differs(red + 1) || differs(red + 2) ? 1 : 0;
        }
        largest = std::max(largest, differing / static_cast<double>(found[index].size().area()));
    }
    return largest;
}

}  // namespace raytoy::convert
