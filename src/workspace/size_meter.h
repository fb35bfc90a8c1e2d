#pragma once

#include "compile/build.h"
#include "platform/worker.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Minifies each text that compiles while the editor is in sight, for its size. Writes SizeState.
class SizeMeter {
public:
    explicit SizeMeter(StateStore& store) : store_(store) {}

    void built(const compile::Build& build);
    void setWanted(bool wanted);
    /// Call it when another shader is opened.
    void clear();
    bool busy() const { return worker_.busy(); }

private:
    void measure();

    StateStore& store_;
    bool wanted_ = false;
    /// The newest build, until it has been measured.
    compile::Build pending_;
    Worker worker_;
    LatestTask task_{worker_, store_.queue};
};

}  // namespace raytoy::workspace
