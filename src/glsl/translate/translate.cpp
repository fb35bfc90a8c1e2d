#include "glsl/translate/translate.h"

#include <fmt/format.h>

#include <unordered_set>

#include "base/stated_limits.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

/// Whether the extension is part of core GLSL. A core-profile driver may refuse to enable it by name.
bool isNeedlessExtension(const Tokens& line) {
    static const std::unordered_set<std::string_view> needless = {"GL_ARB_compatibility",
                                                                  "GL_ARB_draw_buffers",
                                                                  "GL_ARB_draw_instanced",
                                                                  "GL_ARB_explicit_attrib_location",
                                                                  "GL_ARB_fragment_coord_conventions",
                                                                  "GL_ARB_shader_bit_encoding",
                                                                  "GL_ARB_shader_texture_lod",
                                                                  "GL_ARB_shading_language_include",
                                                                  "GL_ARB_texture_rectangle",
                                                                  "GL_ARB_uniform_buffer_object",
                                                                  "GL_EXT_draw_buffers",
                                                                  "GL_EXT_frag_depth",
                                                                  "GL_EXT_gpu_shader4",
                                                                  "GL_EXT_shader_texture_lod",
                                                                  "GL_EXT_texture_array"};
    if (line.size() < 2) return false;
    const std::string_view name = line[1].text;
    return needless.contains(name) || name.starts_with("GL_OES_") || name.starts_with("GL_GOOGLE_");
}

bool isPrecision(const Code& code, size_t index) {
    return code.has(index, "highp") || code.has(index, "mediump") || code.has(index, "lowp");
}

/// The number of tokens from `index` on that form a precision or invariance qualifier or statement.
size_t exactnessLength(const Code& code, size_t index) {
    if (index + 1 == code.tokens.size() || !code.tokens[index + 1].isWord()) return 0;
    if (isPrecision(code, index)) return 1;
    if (code.has(index, "precision") && isPrecision(code, index + 1) && code.has(index + 3, ";")) return 4;
    // GLSL versions disagree on whether both stages must say `invariant`, and a single quad does not need it.
    if (code.has(index, "invariant")) return code.has(index + 2, ";") ? 3 : 1;
    return 0;
}

/// Removes precision qualifiers, because desktop browsers ignore them and some desktop drivers do not.
Code withoutPrecision(const Code& code) {
    Code result = code;
    size_t kept = 0;
    for (size_t index = 0; index < code.tokens.size();) {
        const size_t length = code.tokens[index].isWord() ? exactnessLength(code, index) : 0;
        if (length == 0) result.tokens[kept++] = code.tokens[index++];
        index += length;
    }
    result.tokens.resize(kept);
    return result;
}

/// The code between two rewrites. It is parsed again only after one has changed it, so most shaders are
/// parsed once.
class Rewriting {
public:
    explicit Rewriting(Code code) : code_(std::move(code)) {}

    const Code& code() const { return code_; }
    Translation& translation() { return translation_ ? *translation_ : translation_.emplace(code_); }

    void adopt(std::optional<Code> rewritten) {
        if (!rewritten) return;
        translation_.reset();
        code_ = std::move(*rewritten);
    }

    void apply(void (*step)(Translation&)) {
        Translation& current = translation();
        step(current);
        if (!current.edits.empty()) adopt(current.edits.apply());
    }

private:
    Code code_;
    std::optional<Translation> translation_;
};

/// Drivers recurse once for each operator of a chain such as `a + b + c`, and a long one overflows the stack.
void checkChainLengths(const Code& code) {
    struct Chain {
        int terms = 0;
        /// The number of operators in the current term.
        int others = 0;
    };
    std::vector<Chain> open(1);
    int length = 0;
    for (const Token& token : code.tokens) {
        if (token.kind != TokenKind::Symbol) continue;
        const char symbol = token.text[0];
        Chain& chain = open.back();
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.emplace_back();
        } else if (std::string_view(")]};,").find(symbol) != std::string_view::npos) {
            length -= chain.terms + chain.others;
            chain = {};
            if (symbol != ';' && symbol != ',' && open.size() > 1) open.pop_back();
        } else if (symbol == '*' || symbol == '/' || symbol == '.') {
            ++chain.others;
            ++length;
        } else {
            length += 1 - chain.others;
            chain = {chain.terms + 1, 0};
        }
        if (length > limits::chainedOperators) {
            throw Error(code.locationOf(token),
                        fmt::format("this expression is past the limit of {} operators "
                                    "in a row; split it into several statements",
                                    limits::chainedOperators));
        }
    }
}

/// The steps that each need a parse of their own.
void rewriteLenientCode(Rewriting& rewriting) {
    for (const auto step : {rewriteLenientExpressions, rewriteLenientDeclarations, convertReturns})
        rewriting.apply(step);
    rewriting.adopt(indexSamplersByConstants(rewriting.code()));
    rewriting.adopt(renameUserNames(rewriting.code(), rewriting.translation().outline));
}

Code plainCode(const Code& code) {
    checkChainLengths(code);
    Code plain = withoutPrecision(code);
    std::erase_if(plain.extensions,
                  [&](const Tokens& line) { return code.version.es || isNeedlessExtension(line); });
    return plain;
}

}  // namespace

Code translateForExport(const Code& code, const ExportTranslation& options) {
    Rewriting rewriting(plainCode(code));
    rewriteLenientCode(rewriting);
    const bool hasOutput = code.stage == Stage::Fragment && options.entry == "main";
    if (hasOutput) rewriting.apply(declareFragColor);

    Translation& translation = rewriting.translation();
    const Function* entry = translation.outline.definition(options.entry);
    if (!entry) throw Error(code.locationOf({}), fmt::format("there is no function {}", options.entry));
    replaceLegacyNames(translation);
    if (!options.isForWeb) supplyPacking(translation);
    if (hasOutput && !keepOutput(translation)) connectOutput(translation);
    translation.zeroesVariables = !options.isForWeb;
    initializeVariables(translation, options.browser);
    if (options.browser) defineBuiltIns(translation);
    if (options.browser && options.clampsIndices) clampIndices(translation);
    if (code.version.isOld()) separateScopes(translation);
    const bool startsTooLate = translation.lastStart > entry->name && options.entry == "main";
    if (!translation.finish.empty() || startsTooLate) {
        translation.edits.wrapMain("user", translation.start, translation.finish);
    } else if (!translation.start.empty()) {
        translation.edits.insertAfter(entry->body.begin, translation.start);
    }
    Code result = translation.edits.apply();
    result.version = {code.version.target()};
    return result;
}

Code translate(const Code& code, bool browser) {
    Rewriting rewriting(plainCode(code));
    rewriteLenientCode(rewriting);

    Translation& translation = rewriting.translation();
    if (!translation.outline.definition("main")) {
        throw Error(code.locationOf({}), fmt::format("the {} shader has no main function",
                                                     stageNames[static_cast<size_t>(code.stage)]));
    }
    replaceLegacyNames(translation);
    supplyPacking(translation);
    if (code.stage == Stage::Fragment) connectOutput(translation);
    initializeVariables(translation, browser);
    if (browser) {
        defineBuiltIns(translation);
        clampIndices(translation);
    }
    if (code.version.isOld()) separateScopes(translation);
    if (!translation.start.empty() || !translation.finish.empty()) {
        translation.edits.wrapMain("user", translation.start, translation.finish);
    }
    return translation.edits.apply();
}

std::string userSpelling(std::string text) {
    for (size_t at = 0; (at = text.find(modulePrefix, at)) != std::string::npos;) {
        const size_t end = text.find('_', at + modulePrefix.size());
        text.erase(at, end == std::string::npos ? end : end + 1 - at);
    }
    return replaceAll(replaceAll(std::move(text), renamedPrefix, ""), "raytoy_gl_", "gl_");
}

}  // namespace raytoy::glsl
