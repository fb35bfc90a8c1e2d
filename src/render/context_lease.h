#pragma once

#include "project/load_options.h"
#include "render/context_pool.h"
#include "render/pipeline.h"

namespace raytoy::render {

/// A free lane, taken only when it is first needed. The thread leaves it when this goes.
class BorrowedLane {
public:
    explicit BorrowedLane(LanePool& pool) : pool_(pool) {}
    BorrowedLane(const BorrowedLane&) = delete;
    BorrowedLane& operator=(const BorrowedLane&) = delete;
    ~BorrowedLane() { Lane::leave(); }

    /// Enters it. Throws an Error once the pool is closed.
    const std::shared_ptr<Lane>& get();
    bool holds(const Program& program) const { return program.lane == lane_; }
    /// `options`, able to ask the driver about its macros.
    LoadOptions serving(LoadOptions options);

private:
    LanePool& pool_;
    std::shared_ptr<Lane> lane_;
};

}  // namespace raytoy::render
