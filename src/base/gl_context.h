#pragma once

#include <array>
#include <utility>

namespace raytoy {

/// The OpenGL versions to ask for, in turn. Some drivers give just the one asked for, and compute needs 4.3.
constexpr std::array<std::pair<int, int>, 2> contextVersions = {{{4, 3}, {3, 3}}};

/// An OpenGL context, which `platform` creates and `render` draws with. It is current on one thread at a
/// time.
class GlContext {
public:
    virtual ~GlContext() = default;

    virtual void makeCurrent() = 0;
    virtual void release() = 0;
};

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

}  // namespace raytoy
