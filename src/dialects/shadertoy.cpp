#include "dialects/dialect.h"
#include "dialects/shadertoy_header.h"
#include "dialects/shadertoy_tabs.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

/// A shader that was ported from Shadertoy keeps its mainImage, but has a main of its own.
bool isShadertoy(const ShaderTraits& traits) {
    return !traits.hasMain && (hasMainImage(traits.code) || mentions(traits.code, "mainSound"));
}

void buildShadertoy(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    buildTabFiles(load, project);
}

}  // namespace

const Dialect shadertoyDialect = {"shadertoy", "Shadertoy", isShadertoy, buildShadertoy};

}  // namespace raytoy::dialects
