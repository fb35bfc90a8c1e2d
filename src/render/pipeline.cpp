#include "render/pipeline.h"

#include <algorithm>

#include "render/controls.h"
#include "render/loop_limit.h"
#include "render/media_texture.h"
#include "render/quad_fit.h"

namespace raytoy::render {
namespace {

/// Thrown to abandon the build when no context is available.
struct NoContext {};

bool wantsMipmaps(const Project& project, const Texels& texels) {
    for (const Pass& pass : project.passes) {
        for (const Input& input : pass.inputs) {
            const auto* media = std::get_if<Media>(&input.source);
            if (media && media->texels.get() == &texels && input.sampling.minify == Filter::Mipmap)
                return true;
        }
    }
    return false;
}

class PipelineBuilder {
public:
    PipelineBuilder(const std::shared_ptr<const Project>& project, const BuildOptions& options)
        : options_(options) {
        pipeline_.project = project;
        pipeline_.host = project->host;
        pipeline_.loopLimit = options.loopLimit;
    }

    Pipeline build() {
        Diagnostics faults;
        for (const Pass& pass : pipeline_.project->passes) {
            try {
                addPass(pass);
            } catch (const Error& error) {
                addUnique(faults, error.diagnostics());
            }
        }
        pipeline_.project->sources->addSourceLines(faults);
        if (!faults.empty()) throw Error(faults);
        findControls(pipeline_);
        for (size_t pass = 0; pass < pipeline_.passes.size(); ++pass) {
            BuiltPass& built = pipeline_.passes[pass];
            // A reused program is already measured, and may be drawing on another thread.
            if (built.text.capturesPosition && built.program->context == context_)
                built.quad = fitQuad(pipeline_, pass);
        }
        pipeline_.host.quad = pipeline_.project->quad.value_or(pipeline_.passes.back().quad.range);
        pipeline_.project->sources->addSourceLines(pipeline_.warnings);
        return std::move(pipeline_);
    }

private:
    void addPass(const Pass& pass) {
        const bool guarded = options_.loopLimit > 0;
        ProgramText text = options_.liveNumbers > 0 ? liveText(pass, guarded, options_.liveNumbers)
                                                    : plainText(pass, guarded);
        text.capturesPosition = pass.measuresQuad;
        const BuiltPass* same = passWithCode(pipeline_, text);
        for (const auto& earlier : options_.earlier) {
            if (!same && earlier) same = passWithCode(*earlier, text);
        }
        BuiltPass built{
            {}, same ? same->program : compileProgram(text, context()), same ? same->quad : Quad{}};
        built.text = std::move(text);
        pipeline_.passes.push_back(std::move(built));
        if (!guarded) addUnique(pipeline_.warnings, warnOfCutLoops(pass));

        for (const Input& input : pass.inputs) {
            const auto* media = std::get_if<Media>(&input.source);
            if (media && media->texels && !pipeline_.textures.contains(media->texels)) {
                pipeline_.textures.emplace(media->texels, textureFor(*media));
            }
        }
    }

    static const BuiltPass* passWithCode(const Pipeline& pipeline, const ProgramText& text) {
        for (const BuiltPass& built : pipeline.passes) {
            if (built.text.sameCodeAs(text)) return &built;
        }
        return nullptr;
    }

    std::shared_ptr<const gl::Texture> textureFor(const Media& media) {
        const bool mipmaps = wantsMipmaps(*pipeline_.project, *media.texels);
        for (const auto& earlier : options_.earlier) {
            if (earlier && earlier->textures.contains(media.texels) &&
                wantsMipmaps(*earlier->project, *media.texels) == mipmaps) {
                return earlier->textures.at(media.texels);
            }
        }
        context()->makeCurrent();
        return uploadMedia(media, mipmaps);
    }

    const std::shared_ptr<RenderContext>& context() {
        if (!context_) context_ = options_.context();
        if (!context_) throw NoContext();
        return context_;
    }

    const BuildOptions& options_;
    Pipeline pipeline_;
    std::shared_ptr<RenderContext> context_;
};

}  // namespace

bool Pipeline::uses(std::initializer_list<Feed> feeds) const {
    return uses([&](Feed feed) { return std::ranges::count(feeds, feed) > 0; });
}

bool Pipeline::accumulates() const {
    return feedsBack() &&
           std::ranges::any_of(controls,
                               [](const Control& control) {
                                   return control.guessedFeed == Feed::Frame ||
                                          control.guessedFeed == Feed::FrameFromOne;
                               }) &&
           uses(followsCamera);
}

bool Pipeline::uses(const std::function<bool(Feed)>& isWanted) const {
    for (size_t pass = 0; pass < passes.size(); ++pass) {
        const auto& fed = project->passes[pass].feeds;
        for (const ActiveUniform& uniform : passes[pass].program->uniforms) {
            const auto found = fed.find(uniform.name);
            if (found != fed.end() && isWanted(found->second.feed)) return true;
        }
    }
    return false;
}

bool Pipeline::reads(size_t pass, const Input& input) const {
    const std::vector<ActiveUniform>& uniforms = passes[pass].program->uniforms;
    return std::any_of(uniforms.begin(), uniforms.end(),
                       [&](const ActiveUniform& uniform) { return uniform.name == input.uniform; });
}

bool Pipeline::isAnimated() const {
    const auto plays = [](const Media* media) { return media->video != nullptr; };
    return feedsBack() || uses(followsClock) || project->makesSound() ||
           std::ranges::any_of(project->media(), plays);
}

bool Pipeline::isAnimated(const Animation& animation, const LiveInputs& live) const {
    const auto isLive = [&](const Media* media) {
        return (live.microphone && media->takesMicrophone()) || (live.camera && media->takesCamera());
    };
    return isAnimated() || animation.movesAny(controls) || (live.microphone && uses(followsSound)) ||
           std::ranges::any_of(project->media(), isLive);
}

bool Pipeline::analyzesSound(const Animation& animation) const {
    const auto isHeard = [](const Media* media) { return media->track != nullptr; };
    return project->leadingTrack() &&
           (animation.followsSound() || uses(followsSound) || std::ranges::any_of(project->media(), isHeard));
}

std::shared_ptr<const Pipeline> buildPipeline(const std::shared_ptr<const Project>& project,
                                              const BuildOptions& options) {
    try {
        return std::make_shared<const Pipeline>(PipelineBuilder(project, options).build());
    } catch (const NoContext&) {
        return nullptr;
    }
}

}  // namespace raytoy::render
