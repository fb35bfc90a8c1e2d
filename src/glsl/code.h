#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "glsl/preprocess/macros.h"

namespace raytoy::glsl {

enum class Stage { Vertex, Fragment, Compute };
constexpr std::array<std::string_view, 3> stageNames = {"vertex", "fragment", "compute"};

struct Version {
    int number = 110;
    bool es = false;
    /// The later version that the file states, if `lowerVersion` has changed this one; else zero.
    int loweredFrom = 0;

    bool operator==(const Version&) const = default;
    /// GLSL 1.10, 1.20 or WebGL 1: `varying`, `gl_FragColor` and `texture2D`.
    bool isOld() const { return number < 130; }
    /// The core-profile version that raytoy compiles this one as.
    int target() const { return es ? (number > 300 ? 430 : 330) : std::max(number, 330); }
};

/// One shader stage's tokens after preprocessing. Each rewrite takes a Code and returns a new one.
struct Code {
    Tokens tokens;
    Stage stage = Stage::Fragment;
    Version version;
    /// The `#extension` lines, which are passed on to the driver.
    std::vector<Tokens> extensions;
    /// The file that was opened for this stage. Errors without a line are reported against it.
    FileId mainFile = noFile;
    /// The macros defined at the end of the stage, used to expand a watch expression.
    std::shared_ptr<const MacroTable> macros;
    /// These two own the text that the tokens point into.
    std::shared_ptr<const Sources> sources;
    std::vector<std::shared_ptr<const std::string>> generatedText;
    /// The files that the preprocessor read for this stage, each listed once.
    std::vector<FileId> files;

    std::string_view keep(std::string text) {
        return *generatedText.emplace_back(std::make_shared<const std::string>(std::move(text)));
    }

    /// Whether there is a token at `index` with this text. An index that has wrapped below zero is fine.
    bool has(size_t index, std::string_view text) const {
        return index < tokens.size() && tokens[index].is(text);
    }

    SourceLocation locationOf(const Token& token) const {
        return token.file == noFile ? SourceLocation{sources->files()[mainFile].name}
                                    : sources->locationOf(token);
    }
};

/// A stage without tokens, whose errors are reported against the file of `beside`.
inline Code emptyStage(Stage stage, Version version, const Code& beside) {
    return {.stage = stage,
            .version = version,
            .mainFile = beside.mainFile,
            .macros = std::make_shared<const MacroTable>(),
            .sources = beside.sources};
}

}  // namespace raytoy::glsl
