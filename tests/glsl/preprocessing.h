#pragma once

#include "glsl/edits.h"
#include "glsl/preprocess/preprocessor.h"

namespace raytoy::test {

/// Preprocesses `main.glsl`, which holds `text`, among other files in memory.
inline glsl::Preprocessed preprocessText(const std::string& text, const glsl::PreprocessOptions& options = {},
                                         std::map<Path, std::string> others = {}) {
    others["main.glsl"] = text;
    MemoryFiles files(others);
    const auto sources = std::make_shared<glsl::Sources>();
    return glsl::preprocess({&sources->open("main.glsl", files)}, options, sources, files);
}

inline glsl::Code stageCode(const std::string& text, glsl::Stage stage = glsl::Stage::Fragment) {
    return preprocessText(text, {.stage = stage}).code;
}

/// Every token, with one space between.
inline std::string spelled(const glsl::Code& code) {
    return glsl::spell(code, {0, code.tokens.size()});
}

/// The first line of the Error that `work` throws, as a terminal would show it.
template <typename Work>
std::string faultOf(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no fault";
}

}  // namespace raytoy::test
