#include "dialects/dialect.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildNative(Load& load, const ShaderTraits& traits, Project& project) {
    // Desktop GLSL without a version has no `precision`, so such code was written for a browser.
    const bool forBrowser = traits.statesPrecision && !traits.declaredVersion;
    buildMainPass(load, {forBrowser ? traits.webVersion() : glsl::Version{}}, project);
}

}  // namespace

const Dialect nativeDialect = {"native", "GLSL", [](const ShaderTraits&) { return true; }, buildNative};

}  // namespace raytoy::dialects
