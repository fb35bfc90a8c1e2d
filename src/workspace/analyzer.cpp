#include "workspace/analyzer.h"

namespace raytoy::workspace {

void Analyzer::refresh() {
    outdated_ = true;
    if (!wanted_ || running_) return;
    running_ = true;
    outdated_ = false;
    const auto analyze = [this, request = request_()](const Task& task) {
        task.deliver([this, analysis = loader::analyzeShader(request.shader, request.options.load,
                                                             request.drafts, request.dropped)] {
            store_.part<AnalysisState>().edit().analysis = analysis;
        });
    };
    task_.start(analyze, [this](const Diagnostics& /*faults*/) {
        running_ = false;
        if (outdated_) refresh();
    });
}

void Analyzer::clear() {
    task_.cancel();
    running_ = false;
    store_.part<AnalysisState>().edit().analysis = nullptr;
}

void Analyzer::apply(const command::WantAnalysis& command) {
    wanted_ = command.wanted;
    if (outdated_) refresh();
}

}  // namespace raytoy::workspace
