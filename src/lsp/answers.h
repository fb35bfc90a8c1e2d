#pragma once

#include "lsp/open_texts.h"

namespace raytoy::lsp {

/// A request about one open text.
struct Question {
    const Json& parameters;
    /// What the client said in `initialize` that it can do.
    const Json& client;
    const OpenTexts& open;
    const glsl::ShaderAnalysis& shader;
    const glsl::SourceFile& file;
};

using Answer = Json (*)(const Question&);

/// Null for a method that is not offered. An answer throws an Error if it cannot be given.
Answer answerFor(std::string_view method);
Json serverCapabilities();

}  // namespace raytoy::lsp
