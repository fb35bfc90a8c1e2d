#pragma once

#include "dialects/analysis.h"

namespace raytoy::test {

/// The analysis of `fs.glsl`, which holds `text`, among other files in memory. A `$` marks the cursor.
class Analyzed {
public:
    explicit Analyzed(std::string text, std::map<Path, std::string> others = {})
        : cursor_(std::min(text.find('$'), text.size())),
          shader(analyze(std::move(text.erase(cursor_, 1)), std::move(others))) {}

    glsl::Place cursor() const { return {shader.sources().find("fs.glsl"), cursor_}; }

    /// The file's text once the replacements have been made.
    std::string changed(const std::vector<glsl::Replacement>& replacements,
                        std::string_view name = "fs.glsl") const {
        std::string text = shader.sources().find(name)->text;
        for (size_t index = replacements.size(); index-- > 0;) {
            const auto& [span, replacement] = replacements[index];
            if (span.file->name == name) text.replace(span.begin, span.end - span.begin, replacement);
        }
        return text;
    }

private:
    static glsl::ShaderAnalysis analyze(std::string text, std::map<Path, std::string> others) {
        others["fs.glsl"] = std::move(text);
        MemoryFiles files(others);
        dialects::Load load{files};
        return dialects::analyzeProject("fs.glsl", load);
    }

    size_t cursor_;

public:
    const glsl::ShaderAnalysis shader;
};

}  // namespace raytoy::test
