#pragma once

#include "glsl/assist/shader_analysis.h"

namespace raytoy::glsl {

enum class CompletionKind { Variable, Member, Function, Type, Keyword, Macro };

struct Completion {
    std::string word;
    CompletionKind kind = CompletionKind::Variable;
    /// Its declaration.
    std::string detail;
    std::string help;
};

constexpr size_t mostCompletions = 200;

/// The words that can stand at `start` and that match `typed`, best first. Only the text before `start`
/// matters, so the analysis may be of a text in which less of the word was typed.
std::vector<Completion> complete(const ShaderAnalysis& shader, Place start, std::string_view typed);

}  // namespace raytoy::glsl
