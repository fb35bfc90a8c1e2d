#include "compile/build.h"

#include "base/attempt.h"
#include "compile/starting_values.h"
#include "render/renderer.h"

namespace raytoy::compile {
namespace {

void runBuild(const BuildRequest& request, const render::ContextSource& context, const BuildSteps& steps,
              Build& build) {
    LoadOptions options = request.options.load;
    options.driverMacros = [&](std::string_view macro, int version) {
        context()->makeCurrent();
        return render::driverDefines(macro, version);
    };
    build.loaded = std::make_shared<const loader::Loaded>(loader::loadShader(
        request.shader, options, request.drafts, steps.earlier.loaded.get(), request.dropped));
    build.diagnostics = build.loaded->diagnostics;
    if (!build.loaded->project) build.failure = Failure::Source;
    if ((steps.afterLoad && !steps.afterLoad(build)) || !build.loaded->project) return;

    const auto contextIfWanted = [&] {
        return !steps.beforeCompile || steps.beforeCompile(build) ? context() : nullptr;
    };
    build.pipeline = render::buildPipeline(
        build.loaded->project, {request.options.loopLimit, 0, {steps.earlier.pipeline}, contextIfWanted});
    if (!build.pipeline) return;
    addUnique(build.diagnostics, build.pipeline->warnings);
    setStartingValues(build, *build.pipeline, request.options);
}

}  // namespace

const Build& Build::checked() const {
    if (failure == Failure::Usage) throw UsageError(diagnostics);
    if (failure != Failure::None) throw Error(diagnostics);
    return *this;
}

Build buildShader(const BuildRequest& request, const render::ContextSource& context,
                  const BuildSteps& steps) {
    Build build;
    const Diagnostics faults = attempt([&] {
        try {
            runBuild(request, context, steps, build);
        } catch (const Error& error) {
            build.failure = dynamic_cast<const UsageError*>(&error) ? Failure::Usage : Failure::Source;
            addUnique(build.diagnostics, error.diagnostics());
        }
    });
    if (build.failure == Failure::Source && build.loaded && build.loaded->project) {
        attempt([&] {
            loader::analyzeShader(request.shader, request.options.load, request.drafts, request.dropped)
                ->addSuggestions(build.diagnostics);
        });
    }
    if (!faults.empty()) build.failure = Failure::System;
    addUnique(build.diagnostics, faults);
    return build;
}

Build loadShader(const BuildRequest& request, const render::ContextSource& context) {
    return buildShader(request, context, {.afterLoad = [](const Build&) { return false; }});
}

void warmUpNewPrograms(const std::shared_ptr<const render::Pipeline>& pipeline,
                       const render::ContextLease& lease) {
    render::Renderer renderer;
    renderer.setPipeline(pipeline);
    for (size_t pass = 0; pass < pipeline->passes.size(); ++pass) {
        if (lease.is(pipeline->passes[pass].program->context)) renderer.warmUp(pass);
    }
}

}  // namespace raytoy::compile
