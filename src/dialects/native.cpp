#include "dialects/dialect.h"
#include "dialects/host/images.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildNative(Load& load, const ShaderTraits& traits, Project& project) {
    // Desktop GLSL without a version has no `precision`, so such code was written for a browser.
    const bool forBrowser = traits.statesPrecision && !traits.declaredVersion;
    std::vector<PassSource> sources;
    if (!load.shader.compute.empty())
        sources.push_back({std::string(computePassName), &load.open(load.shader.compute)});
    if (load.shader.compute != load.shader.main) sources.push_back({"Image", &traits.file});
    buildPasses(load, std::move(sources), {forBrowser ? traits.webVersion() : glsl::Version{}}, project);
}

}  // namespace

const Dialect nativeDialect = {"native", "GLSL", [](const ShaderTraits&) { return true; }, buildNative};

}  // namespace raytoy::dialects
