#pragma once

namespace raytoy {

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
