#pragma once

#include "dialects/load.h"
#include "dialects/shader_traits.h"

namespace raytoy::dialects {

/// One tool's conventions. Each is defined in a file of its own, and has a row in the table of load.cpp.
struct Dialect {
    /// As `--dialect` takes it, and as the panel shows it.
    std::string_view name;
    std::string_view label;
    bool (*recognises)(const ShaderTraits& traits);
    /// Adds the passes.
    void (*build)(Load& load, const ShaderTraits& traits, Project& project);
};

extern const Dialect isfDialect;
extern const Dialect transitionDialect;
extern const Dialect bonzomaticDialect;
extern const Dialect vsCodeDialect;
extern const Dialect ghosttyDialect;
extern const Dialect shadertoyDialect;
extern const Dialect threeJsDialect;
extern const Dialect vedaDialect;
extern const Dialect bookOfShadersDialect;
extern const Dialect twiglDialect;
extern const Dialect sandboxDialect;
extern const Dialect nativeDialect;

}  // namespace raytoy::dialects
