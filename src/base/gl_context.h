#pragma once

namespace raytoy {

/// An OpenGL context, which `platform` makes and `render` draws with. One thread has it at a time.
class GlContext {
public:
    virtual ~GlContext() = default;

    virtual void makeCurrent() = 0;
    virtual void release() = 0;
};

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

}  // namespace raytoy
