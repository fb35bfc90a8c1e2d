#pragma once

#include <span>

#include "glsl/code.h"

/// Quick looks at tokens. Unlike an Outline they work on code of any dialect, and on code that is broken.
namespace raytoy::dialects {

struct GlobalVariable {
    std::string_view name;
    std::string_view type;
    /// The indices of the name, and of the comma or semicolon that ends its part of the declaration.
    size_t at = 0;
    size_t end = 0;

    /// Neither an array nor initialised.
    bool isPlain() const { return end == at + 1; }
};

/// The variables that are declared outside all brackets with `qualifier`, such as `uniform` or `in`.
std::vector<GlobalVariable> globalsWith(const glsl::Code& code, std::string_view qualifier);

/// `uniform Name { ... } instance;` and its kin.
struct GlobalBlock {
    std::string_view name;
    /// From its first qualifier to its semicolon.
    glsl::Range whole;
    /// Between its braces.
    glsl::Range body;
    std::vector<GlobalVariable> members;
};

std::vector<GlobalBlock> blocksWith(const glsl::Code& code, std::string_view qualifier);

/// Whether a function uses this variable, and nothing declares it.
bool usesUndeclared(const glsl::Code& code, std::string_view name);

size_t countMentions(std::span<const glsl::Token> tokens, std::string_view word);

inline bool mentions(const glsl::Code& code, std::string_view word) {
    return countMentions(code.tokens, word) > 0;
}

/// Whether there is a `void NAME(`.
bool hasEntryPoint(const glsl::Code& code, std::string_view name);

/// Whether there is a `vec4 transition(`, as gl-transitions have.
bool definesTransition(std::span<const glsl::Token> tokens);

/// Whether it has a layout or a variable that only compute shaders have.
bool isComputeCode(std::span<const glsl::Token> tokens);

/// Whether it defines one of the macros by which Processing tells its kinds of shader apart.
bool isForProcessing(const glsl::Code& code);

/// The N of a word such as `iChannel3`, given its `prefix`.
std::optional<int> numberAfter(std::string_view word, std::string_view prefix);

}  // namespace raytoy::dialects
