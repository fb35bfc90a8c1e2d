#include "project/pass_graph.h"

#include "project/project.h"

namespace raytoy {
namespace {

bool isArgumentIn(const glsl::Code& code, std::string_view sampler) {
    int depth = 0;
    for (const glsl::Token& token : code.tokens) {
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (depth > 0 && token.is(sampler)) return true;
    }
    return false;
}

std::vector<size_t> passesReadBy(const Pass& reader) {
    std::vector<size_t> read;
    for (const Input& input : reader.inputs) {
        const auto* output = std::get_if<PassOutput>(&input.source);
        if (output &&
            (isArgumentIn(reader.fragment, input.uniform) || isArgumentIn(reader.vertex, input.uniform)))
            read.push_back(output->pass);
    }
    return read;
}

}  // namespace

PassGraph::PassGraph(const std::vector<Pass>& passes) : output(passes.size() - 1), hasHistory(passes.size()) {
    std::vector<std::vector<size_t>> reads;
    for (const Pass& pass : passes) {
        for (const size_t read : reads.emplace_back(passesReadBy(pass))) {
            if (read + 1 >= reads.size()) feedsBack = hasHistory[read] = true;
        }
        for (const auto& [uniform, binding] : pass.imageBindings) {
            reads.back().push_back(binding.pass);
            if (binding.lastFrame || passes[binding.pass].images[binding.image].accumulates)
                feedsBack = hasHistory[binding.pass] = true;
        }
    }
    feedsHistory = hasHistory;
    for (size_t pass = passes.size(); pass-- > 0;) {
        for (const size_t read : reads[pass]) feedsHistory[read] = feedsHistory[read] || feedsHistory[pass];
    }
}

}  // namespace raytoy
