#include "dialects/dialect.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildNative(Load& load, const Survey& survey, Project& project) {
    // Desktop GLSL without a version has no `precision`, so such code was written for a browser.
    const bool forBrowser = survey.statesPrecision && !survey.declaredVersion;
    buildMainPass(load, {forBrowser ? survey.webVersion() : glsl::Version{}}, project);
}

}  // namespace

const Dialect nativeDialect = {"native", "GLSL", [](const Survey&) { return true; }, buildNative};

}  // namespace raytoy::dialects
