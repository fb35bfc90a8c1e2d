#pragma once

#include "compile/build.h"
#include "model/commands.h"
#include "platform/worker.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// Exports the shader itself in the background. Writes ConversionState.
class ShaderExporter {
public:
    explicit ShaderExporter(StateStore& store) : store_(store) {}

    void start(const compile::Build& build, const command::StartConversion& command);
    void apply(const command::CancelConversion& command);
    bool busy() const { return worker_.busy(); }

private:
    void finish(ConversionState::Outcome outcome);

    StateStore& store_;
    StatePart<ConversionState> state_ = store_.part<ConversionState>();
    Worker worker_;
    LatestTask task_{worker_, store_.queue};
};

}  // namespace raytoy::workspace
