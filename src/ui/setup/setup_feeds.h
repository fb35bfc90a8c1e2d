#pragma once

#include "model/state.h"

namespace raytoy::ui {

/// The part of the Setup tab that says which uniform is fed what.
class SetupFeeds {
public:
    void draw(const State& state, Wiring& wiring);

private:
    /// A plain control that has been given a row, and no source yet.
    std::string added_;
};

}  // namespace raytoy::ui
