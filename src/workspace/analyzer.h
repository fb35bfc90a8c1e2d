#pragma once

#include "compile/build.h"
#include "model/commands.h"
#include "platform/worker.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Keeps an analysis of the open shader's newest text while the editor is in sight. Writes AnalysisState.
class Analyzer {
public:
    Analyzer(StateStore& store, std::function<compile::BuildRequest()> request)
        : store_(store), request_(std::move(request)) {}

    /// Call it when the shader's text may have changed.
    void refresh();
    /// Call it when another shader is opened.
    void clear();
    bool busy() const { return worker_.busy(); }

    void apply(const command::WantAnalysis& command);

private:
    StateStore& store_;
    std::function<compile::BuildRequest()> request_;
    bool wanted_ = false;
    /// One analysis runs at a time and is always delivered, so that steady typing cannot starve the editor.
    bool running_ = false;
    bool outdated_ = false;
    Worker worker_;
    LatestTask task_{worker_, store_.queue};
};

}  // namespace raytoy::workspace
