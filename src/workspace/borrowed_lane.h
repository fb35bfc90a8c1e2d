#pragma once

#include "project/load_options.h"
#include "render/lane_pool.h"
#include "render/pipeline.h"

namespace raytoy::workspace {

/// A free lane, taken only when it is first needed. The thread leaves it when this goes.
class BorrowedLane {
public:
    explicit BorrowedLane(render::LanePool& pool) : pool_(pool) {}
    BorrowedLane(const BorrowedLane&) = delete;
    BorrowedLane& operator=(const BorrowedLane&) = delete;
    ~BorrowedLane() { render::Lane::leave(); }

    /// Enters it. Throws an Error once the pool is closed.
    const std::shared_ptr<render::Lane>& get();
    bool holds(const render::Program& program) const { return program.lane == lane_; }
    /// `options`, able to ask the driver about its macros.
    LoadOptions serving(LoadOptions options);

private:
    render::LanePool& pool_;
    std::shared_ptr<render::Lane> lane_;
};

/// Loads and compiles a shader on the calling thread, with no options. Throws an Error.
std::shared_ptr<const render::Pipeline> buildAlone(const Path& shader, BorrowedLane& lane);

}  // namespace raytoy::workspace
